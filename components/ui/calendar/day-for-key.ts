import { addDays, weekdayOf, type Day } from '@/lib/calendar/day'
import { addMonths, monthOf, monthRange } from '@/lib/calendar/grid'

/** The 31st becomes the last day of a shorter month. */
function sameDayMonthsAway(day: Day, count: number): Day {
  const month = addMonths(monthOf(day), count)
  const lastDay = monthRange(month).end
  const sameDay = month + day.slice(7)
  return sameDay < lastDay ? sameDay : lastDay
}

const MOVES: Record<string, (day: Day) => Day> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: (day) => addDays(day, -weekdayOf(day)),
  End: (day) => addDays(day, 6 - weekdayOf(day)),
  PageUp: (day) => sameDayMonthsAway(day, -1),
  PageDown: (day) => sameDayMonthsAway(day, 1),
}

/** Where a key moves the focus from a day; undefined for a key that does not move it. */
export const dayForKey = (key: string, day: Day) => MOVES[key]?.(day)
