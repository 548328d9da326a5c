import { and, eq, sql, type Column } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { prepareOnce } from '@/server/platform/database/prepare-once'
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

const ASKED = { start: sql.placeholder('start'), end: sql.placeholder('end'), now: sql.placeholder('now') }

const isAsked = (listingId: Column) => sql`${listingId} = any(${sql.placeholder('listingIds')}::int[])`

const holdsQuery = prepareOnce('calendar_holds', (db) =>
  db
    .select({
      holderId: holds.holderId,
      listingId: holds.listingId,
      start: holds.startDay,
      end: sql<Day>`to_char(${lastHeldDay(ASKED.now)}, 'YYYY-MM-DD')`,
      quantity: holds.quantity,
    })
    .from(holds)
    .innerJoin(listings, eq(listings.id, holds.listingId))
    .where(and(isAsked(holds.listingId), isHeldDuring(ASKED, ASKED.now))),
)

const blocksQuery = prepareOnce('calendar_blocks', (db) => {
  const daysAway = db
    .select({ listingId: listings.id, day: holidayDays.day })
    .from(holidayDays)
    .innerJoin(listings, eq(listings.ownerId, holidayDays.ownerId))
    .where(and(isAsked(listings.id), isAwayDuring(ASKED)))
  const busyElsewhere = db
    .select({ listingId: listings.id, day: outsideDays.day })
    .from(listings)
    .innerJoin(outsideCalendars, coversListing)
    .innerJoin(outsideDays, eq(outsideDays.calendarId, outsideCalendars.id))
    .where(and(isAsked(listings.id), isBusyDuring(ASKED)))
  return db
    .select({ listingId: blockedDays.listingId, day: blockedDays.day })
    .from(blockedDays)
    .where(and(isAsked(blockedDays.listingId), isBlockedDuring(ASKED)))
    .union(daysAway)
    .union(busyElsewhere)
})

/** Gives a look-up of each listing's holds and blocked days, holidays and outside calendars' among them, within the range. */
export async function readHoldsAndBlocks(db: Database, { listingIds, range, now }: Question) {
  const values = { listingIds, ...range, now: now.toISOString() }
  const held = await holdsQuery(db).execute(values)
  const blocks = await blocksQuery(db).execute(values)

  return (id: number) => ({
    held: held.filter(({ listingId }) => listingId === id),
    blocked: blocks.filter(({ listingId }) => listingId === id).map(({ day }) => day),
  })
}
