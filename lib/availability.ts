import { addDays, eachDay, type Day, type DayRange } from './calendar/day'

/** Units taken on every day of a range, both ends included. */
export type Hold = DayRange & { quantity: number }

/** Sweeps the range once, adding units as each hold starts and dropping them the day after it ends. */
function demandByDay(holds: readonly Hold[], range: DayRange) {
  const changes = new Map<Day, number>()
  const change = (day: Day, units: number) => changes.set(day, (changes.get(day) ?? 0) + units)

  for (const { start, end, quantity } of holds) {
    if (end < range.start || start > range.end) continue
    change(start < range.start ? range.start : start, quantity)
    if (end < range.end) change(addDays(end, 1), -quantity)
  }

  let held = 0
  return eachDay(range).map((day) => {
    held += changes.get(day) ?? 0
    return { day, held }
  })
}

/** The most units held on any one day of the range. Holds that never meet do not add up. */
export const peakDemand = (holds: readonly Hold[], range: DayRange) =>
  demandByDay(holds, range).reduce((peak, { held }) => Math.max(peak, held), 0)

/** The days in the window that have no room for `wanted` more units. */
export const fullDays = (holds: readonly Hold[], capacity: number, wanted: number, window: DayRange): Day[] =>
  demandByDay(holds, window)
    .filter(({ held }) => held + wanted > capacity)
    .map(({ day }) => day)
