import { addDays, eachDay, weekdayOf, type Day, type DayRange } from './day'
import { monthName, yearOf } from './names'

/** A calendar month as YYYY-MM, which sorts as text. */
export type Month = string

/** Six weeks fit any month, so the calendar never changes height. */
const GRID_CELLS = 42

export const monthOf = (day: Day): Month => day.slice(0, 7)

export function addMonths(month: Month, count: number): Month {
  const first = new Date(`${month}-01T00:00:00Z`)
  first.setUTCMonth(first.getUTCMonth() + count)
  return monthOf(first.toISOString())
}

export const monthRange = (month: Month): DayRange => ({
  start: `${month}-01`,
  end: addDays(`${addMonths(month, 1)}-01`, -1),
})

/** "March 2027" */
export const monthLabel = (month: Month) => `${monthName(month)} ${yearOf(month)}`

/** Six weeks from the Sunday on or before the first, so it includes days of the neighbouring months. */
export function monthGrid(month: Month): Day[] {
  const first = `${month}-01`
  const start = addDays(first, -weekdayOf(first))
  return eachDay({ start, end: addDays(start, GRID_CELLS - 1) })
}

/** Sunday to Saturday, with the first and last week cut to the month. */
export function weeksOf(month: Month): DayRange[] {
  const range = monthRange(month)
  return eachDay(range)
    .filter((day) => day === range.start || weekdayOf(day) === 0)
    .map((start) => {
      const saturday = addDays(start, 6 - weekdayOf(start))
      return { start, end: saturday < range.end ? saturday : range.end }
    })
}
