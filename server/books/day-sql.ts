import { and, gte, lt, sql, type Column, type SQLWrapper } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
import { endOfDayIn, startOfDayIn } from '@/lib/calendar/zoned-time'
import { DEFAULT_TIME_ZONE } from '@/lib/default-location'

export interface Span {
  from: Date
  /** The first instant after it. */
  until: Date
}

/** Days by the marketplace's own clock. */
export const spanOf = ({ start, end }: DayRange): Span => ({
  from: startOfDayIn(start, DEFAULT_TIME_ZONE),
  until: endOfDayIn(end, DEFAULT_TIME_ZONE),
})

export const isDuring = (instant: Column, { from, until }: Span) =>
  and(gte(instant, from), lt(instant, until))

export const dayIn = (zone: SQLWrapper | string, instant: Column) =>
  sql<Day>`to_char(${instant} at time zone ${zone}::text, 'YYYY-MM-DD')`
