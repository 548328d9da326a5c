import { between, sql, type Placeholder, type SQL } from 'drizzle-orm'
import type { Day } from '@/lib/calendar/day'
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

type Now = Date | Placeholder
type Days = Record<'start' | 'end', Day | Placeholder>

const asInstant = (now: Now) => sql`${now instanceof Date ? now.toISOString() : now}::timestamptz`

export const listingToday = (now: Now) => sql`(${asInstant(now)} at time zone ${listings.timeZone})::date`

export function lastHeldDay(now: Now) {
  const today = listingToday(now)
  return sql`case when ${holds.isOut} and ${holds.endDay} < ${today} then ${today} + 1 else ${holds.endDay} end`
}

/** A lapsed hold counts for nothing, whether or not it has been released. */
export const isHeldDuring = ({ start, end }: Days, now: Now) => sql`(
  (${holds.expiresAt} is null or ${holds.expiresAt} > ${asInstant(now)})
  and ${holds.startDay} <= ${end} and ${lastHeldDay(now)} >= ${start}
)`

export const isBlockedDuring = ({ start, end }: Days) => between(blockedDays.day, start, end)

export const isAwayDuring = ({ start, end }: Days) => between(holidayDays.day, start, end)

export const isBusyDuring = ({ start, end }: Days) => between(outsideDays.day, start, end)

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
