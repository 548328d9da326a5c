import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import {
  coversListing,
  isAwayDuring,
  isBlockedDuring,
  isBusyDuring,
  isHeldDuring,
  lastHeldDay,
} from './conditions'
import { blockedDays, holds, holidayDays, outsideCalendars, outsideDays } from './tables'

interface Question {
  listingIds: number[]
  range: DayRange
  now: Date
}

/** Gives a look-up of each listing's holds and blocked days, holidays and outside calendars' among them, within the range. */
export async function readCalendars(db: Database, { listingIds, range, now }: Question) {
  const held = await db
    .select({
      orderId: holds.orderId,
      listingId: holds.listingId,
      start: holds.startDay,
      end: sql<Day>`to_char(${lastHeldDay(now)}, 'YYYY-MM-DD')`,
      quantity: holds.quantity,
    })
    .from(holds)
    .innerJoin(listings, eq(listings.id, holds.listingId))
    .where(and(inArray(holds.listingId, listingIds), isHeldDuring(range, now)))
  const daysAway = db
    .select({ listingId: listings.id, day: holidayDays.day })
    .from(holidayDays)
    .innerJoin(listings, eq(listings.ownerId, holidayDays.ownerId))
    .where(and(inArray(listings.id, listingIds), isAwayDuring(range)))
  const busyElsewhere = db
    .select({ listingId: listings.id, day: outsideDays.day })
    .from(listings)
    .innerJoin(outsideCalendars, coversListing)
    .innerJoin(outsideDays, eq(outsideDays.calendarId, outsideCalendars.id))
    .where(and(inArray(listings.id, listingIds), isBusyDuring(range)))
  const blocks = await db
    .select({ listingId: blockedDays.listingId, day: blockedDays.day })
    .from(blockedDays)
    .where(and(inArray(blockedDays.listingId, listingIds), isBlockedDuring(range)))
    .union(daysAway)
    .union(busyElsewhere)

  return (id: number) => ({
    held: held.filter(({ listingId }) => listingId === id),
    blocked: blocks.filter(({ listingId }) => listingId === id).map(({ day }) => day),
  })
}
