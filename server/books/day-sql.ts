import { and, gte, lt, sql, type Column, type SQLWrapper } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { endOfDayIn, startOfDayIn } from '@/server/platform/zoned-time'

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
