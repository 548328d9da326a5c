import { addDays, type Day, type DayRange } from '@/lib/calendar/day'
import { addMonths, monthOf } from '@/lib/calendar/grid'

/** A financial year goes by the calendar year in which it ends: 2027 is 1 July 2026 to 30 June 2027. */
export type FinancialYear = number

export const FINANCIAL_YEARS = { first: 2000, last: 2999 } as const

const JULY = 7
const MONTHS_IN_QUARTER = 3
const MONTHS_IN_YEAR = 12

export const financialYearOf = (day: Day): FinancialYear =>
  Number(day.slice(0, 4)) + (Number(day.slice(5, 7)) >= JULY ? 1 : 0)

/** "2026–27" */
export const formatFinancialYear = (year: FinancialYear) => `${year - 1}–${String(year).slice(2)}`

/** The first day of the month that is so many after the one that `day` is in. */
export const monthStart = (day: Day, monthsLater = 0): Day => `${addMonths(monthOf(day), monthsLater)}-01`

/** `count` runs of `months` months each, from the month that `day` is in. */
export const monthRuns = (day: Day, count: number, months = 1): DayRange[] =>
  Array.from({ length: count }, (_, index) => ({
    start: monthStart(day, index * months),
    end: addDays(monthStart(day, (index + 1) * months), -1),
  }))

export const daysOfYear = (year: FinancialYear): DayRange => ({
  start: `${year - 1}-07-01`,
  end: `${year}-06-30`,
})

export const monthsOfYear = (year: FinancialYear) => monthRuns(daysOfYear(year).start, MONTHS_IN_YEAR)

export const quartersOfYear = (year: FinancialYear) =>
  monthRuns(daysOfYear(year).start, MONTHS_IN_YEAR / MONTHS_IN_QUARTER, MONTHS_IN_QUARTER)

/** Newest first. */
export const yearsBetween = (first: FinancialYear, last: FinancialYear) =>
  Array.from({ length: Math.max(1, last - first + 1) }, (_, index) => last - index)
