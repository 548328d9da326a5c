import { and, between, eq, exists, gte, inArray, isNull, sql } from 'drizzle-orm'
import type { Clash } from '@/lib/api/contracts/listings'
import { toWireDay, type Day } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { hasOutsideDay, lastHeldDay, listingToday } from './conditions'
import { peakDemand } from './free-units'
import { blockedDays, holds, holidayDays, outsideDays } from './tables'

function readOrderHolds(db: Database, listingIds: readonly number[], now: Date) {
  const firstDayLeft = sql`greatest(${holds.startDay}, ${listingToday(now)})`
  const ownerBlocks = db
    .select()
    .from(blockedDays)
    .where(
      and(
        eq(blockedDays.listingId, holds.listingId),
        eq(blockedDays.source, 'owner'),
        between(blockedDays.day, firstDayLeft, holds.endDay),
      ),
    )
  const daysAway = db
    .select()
    .from(holidayDays)
    .where(
      and(eq(holidayDays.ownerId, listings.ownerId), between(holidayDays.day, firstDayLeft, holds.endDay)),
    )
  const isBusyElsewhere = hasOutsideDay(between(outsideDays.day, firstDayLeft, holds.endDay))
  return db
    .select({
      hold: holds,
      name: listings.name,
      owned: listings.quantity,
      start: sql<Day>`to_char(${firstDayLeft}, 'YYYY-MM-DD')`,
      end: sql<Day>`to_char(${lastHeldDay(now)}, 'YYYY-MM-DD')`,
      quantity: holds.quantity,
      isBlocked: sql<boolean>`${exists(ownerBlocks)} or ${exists(daysAway)} or ${isBusyElsewhere}`,
    })
    .from(holds)
    .innerJoin(listings, eq(listings.id, holds.listingId))
    .where(
      and(
        inArray(holds.listingId, listingIds),
        isNull(holds.expiresAt),
        gte(lastHeldDay(now), listingToday(now)),
      ),
    )
    .orderBy(holds.startDay, holds.holderId)
}

/** The orders, soonest first, whose remaining days are blocked in any way, or have too few units. */
export async function findListingClashes(
  db: Database,
  listingIds: readonly number[],
  now: Date,
): Promise<Clash[]> {
  const rows = await readOrderHolds(db, listingIds, now)

  return rows.flatMap(({ hold, name, owned, start, end, isBlocked }) => {
    const sameListing = rows.filter((other) => other.hold.listingId === hold.listingId)
    if (!isBlocked && peakDemand(sameListing, { start, end }) <= owned) return []
    return {
      order_id: hold.holderId,
      listing_id: hold.listingId,
      listing_name: name,
      start_date: toWireDay(hold.startDay),
      end_date: toWireDay(hold.endDay),
      reason: isBlocked ? 'blocked' : 'quantity',
    }
  })
}
