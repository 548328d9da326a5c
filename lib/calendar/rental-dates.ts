import { LIMITS } from '@/lib/site/limits'
import { addDays, countDays, isWeekend, type DayRange } from './day'
import { RESTRICTION, type CalendarRules } from './day-status'

/** Why the dates cannot be rented, whatever is in stock; null when they can. */
export function rentalDatesProblem(
  range: DayRange,
  { today, restrictions }: Pick<CalendarRules, 'today' | 'restrictions'>,
): string | null {
  const { start, end } = range
  if (end < start) return 'The return day cannot be before the pickup day'
  if (start < today) return 'The pickup day cannot be in the past'
  if (start === today && restrictions.includes(RESTRICTION.noSameDay)) {
    return 'This owner does not offer same-day pickup'
  }
  if ((isWeekend(start) || isWeekend(end)) && restrictions.includes(RESTRICTION.noWeekends)) {
    return 'This owner does not offer pickup or return on a weekend'
  }
  if (start > addDays(today, LIMITS.pickupAheadDays)) {
    return `The pickup day can be at most ${LIMITS.pickupAheadDays} days ahead`
  }
  if (countDays(range) > LIMITS.rentalDays) return `A rental can be at most ${LIMITS.rentalDays} days long`
  return null
}
