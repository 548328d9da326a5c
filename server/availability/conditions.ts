import { between, sql, type SQL } from 'drizzle-orm'
import type { DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import {
  blockedDays,
  holds,
  holidayDays,
  outsideCalendarListings,
  outsideCalendars,
  outsideDays,
} from './tables'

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

export const isBusyDuring = ({ start, end }: DayRange) => between(outsideDays.day, start, end)

/** Joins an outside calendar to the listings that it blocks. */
export const coversListing = sql`${outsideCalendars.ownerId} = ${listings.ownerId} and (${outsideCalendars.blocksAll} or exists (
  select from ${outsideCalendarListings}
  where ${outsideCalendarListings.calendarId} = ${outsideCalendars.id} and ${outsideCalendarListings.listingId} = ${listings.id}
))`

/** One of the listing's outside calendars has a busy day that meets the condition. */
export const hasOutsideDay = (condition: SQL) => sql`exists (
  select from ${outsideCalendars} join ${outsideDays} on ${outsideDays.calendarId} = ${outsideCalendars.id}
  where ${coversListing} and ${condition}
)`
