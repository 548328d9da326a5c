import { between, sql } from 'drizzle-orm'
import type { DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import { blockedDays, holds, holidayDays } from './tables'

// The calendar, checkout and search all judge by these, so they cannot disagree. Each needs `listings` in its query.

export const listingToday = (now: Date) =>
  sql`(${now.toISOString()}::timestamptz at time zone ${listings.timeZone})::date`

export function lastHeldDay(now: Date) {
  const today = listingToday(now)
  return sql`case when ${holds.isOut} and ${holds.endDay} < ${today} then ${today} + 1 else ${holds.endDay} end`
}

/** A lapsed hold counts for nothing, whether or not it has been released. */
export const isHeldDuring = ({ start, end }: DayRange, now: Date) => sql`(
  (${holds.expiresAt} is null or ${holds.expiresAt} > ${now.toISOString()})
  and ${holds.startDay} <= ${end} and ${lastHeldDay(now)} >= ${start}
)`

export const isBlockedDuring = ({ start, end }: DayRange) => between(blockedDays.day, start, end)

export const isAwayDuring = ({ start, end }: DayRange) => between(holidayDays.day, start, end)
