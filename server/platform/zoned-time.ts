import { tz } from '@date-fns/tz'
import { parseISO } from 'date-fns'
import { addDays, type Day } from '@/lib/calendar/day'

export function startOfDayIn(day: Day, timeZone: string): Date {
  // A plain Date, because a zoned one writes its offset into JSON and SQL parameters.
  return new Date(parseISO(day, { in: tz(timeZone) }).getTime())
}

/** The instant at which the next day starts. */
export const endOfDayIn = (day: Day, timeZone: string): Date => startOfDayIn(addDays(day, 1), timeZone)
