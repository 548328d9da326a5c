import { addDays, countDays, type Day, type DayRange } from '@/lib/calendar/day'
import { LIMITS } from '@/lib/site/limits'

/** From today to the return day of the longest rental with the latest pickup. */
export const CALENDAR_REACH_DAYS = LIMITS.pickupAheadDays + LIMITS.rentalDays - 1

/** Why an owner cannot block the span or be away for it; null when they can. */
export function blockedSpanProblem(range: DayRange, today: Day): string | null {
  if (countDays(range) === 0) return 'The last day cannot be before the first'
  if (range.end < today) return 'Those days have passed'
  if (range.end > addDays(today, CALENDAR_REACH_DAYS)) {
    return `Nothing can be rented more than ${CALENDAR_REACH_DAYS} days ahead, so choose earlier days`
  }
  return null
}
