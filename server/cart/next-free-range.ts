import { addDays, countDays, eachDay, type DayRange } from '@/lib/calendar/day'
import type { CalendarRules } from '@/lib/calendar/day-status'
import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { LIMITS } from '@/lib/site/limits'

/** Every day that a rental as long as `range` could cover, if it started no earlier. */
export function reachOf(range: DayRange, today: CalendarRules['today']): DayRange {
  const start = range.start < today ? today : range.start
  return { start, end: addDays(today, LIMITS.pickupAheadDays + countDays(range) - 1) }
}

/** The first range of the same length, starting no earlier, that can be rented; null when there is none. */
export function nextFreeRange(range: DayRange, rules: CalendarRules): DayRange | null {
  const length = countDays(range)
  let freeRun = 0
  for (const end of eachDay(reachOf(range, rules.today))) {
    freeRun = rules.blocked.has(end) ? 0 : freeRun + 1
    const candidate = { start: addDays(end, 1 - length), end }
    if (freeRun >= length && !rentalDatesProblem(candidate, rules)) return candidate
  }
  return null
}
