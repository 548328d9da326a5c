import { DAY_MS } from './durations'
import { wallClockIn } from './wall-clock'

/** A calendar date as YYYY-MM-DD, which sorts as text. It is never an instant, so no time zone can shift it. */
export type Day = string

/** Both ends belong to the range. */
export type DayRange = { start: Day; end: Day }

const WIRE_DAY = /^\d{2}\/\d{2}\/(19|2\d)\d{2}$/
const SUNDAY = 0
const SATURDAY = 6

// Arithmetic runs in UTC, where every day is 24 hours long.
const toUtcMs = (day: Day) => Date.parse(`${day}T00:00:00Z`)
const fromUtcMs = (milliseconds: number): Day => new Date(milliseconds).toISOString().slice(0, 10)

/** Reads DD/MM/YYYY; null unless it is a real date in the years 1900 to 2999. */
export function parseWireDay(text: string): Day | null {
  if (!WIRE_DAY.test(text)) return null
  const day = text.split('/').reverse().join('-')
  const milliseconds = toUtcMs(day)
  // Some engines roll 31 February over into March instead of refusing it.
  return !Number.isNaN(milliseconds) && fromUtcMs(milliseconds) === day ? day : null
}

/** For text that has already been validated. */
export function fromWireDay(text: string): Day {
  const day = parseWireDay(text)
  if (day === null) throw new RangeError(`"${text}" is not a date in the form DD/MM/YYYY`)
  return day
}

export type WireDates = { start_date: string; end_date: string }

export const wireRange = (dates: WireDates): DayRange => ({
  start: fromWireDay(dates.start_date),
  end: fromWireDay(dates.end_date),
})

export const toWireDay = (day: Day) => day.split('-').reverse().join('/')

export const toWireDates = ({ start, end }: DayRange): WireDates => ({
  start_date: toWireDay(start),
  end_date: toWireDay(end),
})

export const addDays = (day: Day, count: number): Day => fromUtcMs(toUtcMs(day) + count * DAY_MS)

/** Counts both ends. A range that ends before it starts has no days. */
export const countDays = ({ start, end }: DayRange) =>
  Math.max(0, (toUtcMs(end) - toUtcMs(start)) / DAY_MS + 1)

export const eachDay = (range: DayRange): Day[] =>
  Array.from({ length: countDays(range) }, (_, offset) => addDays(range.start, offset))

/** 0 for Sunday to 6 for Saturday. */
export const weekdayOf = (day: Day) => new Date(toUtcMs(day)).getUTCDay()

export const isWeekend = (day: Day) => [SATURDAY, SUNDAY].includes(weekdayOf(day))

/** The date on a wall calendar in that time zone at that instant. */
export const todayIn = (timeZone: string, now: Date): Day => fromUtcMs(wallClockIn(timeZone, now).getTime())
