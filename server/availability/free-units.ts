import { addDays, eachDay, type Day, type DayRange } from '@/lib/calendar/day'

/** Units taken on every day of a range, both ends included. */
export type Hold = DayRange & { quantity: number }

/** Runs of days with the same units held. Units are added as each hold starts and dropped the day after it ends. */
function demandRuns(holds: readonly Hold[], range: DayRange) {
  if (range.end < range.start) return []
  const changes = new Map<Day, number>([[range.start, 0]])
  const change = (day: Day, units: number) => changes.set(day, (changes.get(day) ?? 0) + units)

  for (const { start, end, quantity } of holds) {
    if (end < range.start || start > range.end) continue
    change(start < range.start ? range.start : start, quantity)
    if (end < range.end) change(addDays(end, 1), -quantity)
  }

  let held = 0
  return [...changes.keys()].sort().map((start, index, starts) => {
    const next = starts[index + 1]
    held += changes.get(start) ?? 0
    return { start, end: next ? addDays(next, -1) : range.end, held }
  })
}

/** The most units held on any one day of the range. Holds that never meet do not add up. */
export const peakDemand = (holds: readonly Hold[], range: DayRange) =>
  demandRuns(holds, range).reduce((peak, { held }) => Math.max(peak, held), 0)

/** The days in the window that have no room for `wanted` more units. */
export const fullDays = (holds: readonly Hold[], capacity: number, wanted: number, window: DayRange): Day[] =>
  demandRuns(holds, window)
    .filter(({ held }) => held + wanted > capacity)
    .flatMap(eachDay)
