import { countDays, type Day, type DayRange } from '@/lib/calendar/day'
import { LIMITS } from '@/lib/site/limits'

/** Why nothing at all could be rented on these days, if that is so. */
export function datesObstacle(dates: DayRange, today: Day) {
  if (dates.start < today) return 'That pickup date has passed'
  return countDays(dates) > LIMITS.rentalDays ? `A rental lasts at most ${LIMITS.rentalDays} days` : undefined
}
