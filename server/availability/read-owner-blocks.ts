import { and, eq, sql } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { isBlockedDuring } from './conditions'
import { blockedDays } from './tables'

/** The owner's listings by name, each with the days that they blocked on it within the range. */
export function readOwnerBlocks(db: Database, ownerId: number, range: DayRange) {
  const { day, listingId, source } = blockedDays
  return db
    .select({
      id: listings.id,
      name: listings.name,
      days: sql<Day[]>`array_remove(array_agg(to_char(${day}, 'YYYY-MM-DD') order by ${day}), null)`,
    })
    .from(listings)
    .leftJoin(blockedDays, and(eq(listingId, listings.id), eq(source, 'owner'), isBlockedDuring(range)))
    .where(eq(listings.ownerId, ownerId))
    .groupBy(listings.id)
    .orderBy(listings.name, listings.id)
}
