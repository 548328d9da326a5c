import { addDays, type Day, type DayRange } from './day'

/** Joins consecutive days into spans, in date order. */
export function runsOf(days: readonly Day[]): DayRange[] {
  const runs: DayRange[] = []
  for (const day of [...new Set(days)].sort()) {
    const last = runs.at(-1)
    if (last && addDays(last.end, 1) === day) last.end = day
    else runs.push({ start: day, end: day })
  }
  return runs
}

export const overlap = (one: DayRange, other: DayRange) => one.start <= other.end && other.start <= one.end

export const includesDay = ({ start, end }: DayRange, day: Day) => start <= day && day <= end
