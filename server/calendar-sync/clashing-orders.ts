import { eq } from 'drizzle-orm'
import { findListingClashes } from '@/server/availability'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'

export const ownListings = (db: Database, ownerId: number) =>
  db
    .select({ id: listings.id, name: listings.name })
    .from(listings)
    .where(eq(listings.ownerId, ownerId))
    .orderBy(listings.name, listings.id)

/** The orders of these listings that are still to run on a blocked day, one clash for each. */
export async function clashingOrders(db: Database, owned: { id: number }[], now: Date) {
  const ids = owned.map(({ id }) => id)
  const clashes = await findListingClashes(db, ids, now)
  return new Map(clashes.filter(({ reason }) => reason === 'blocked').map((clash) => [clash.order_id, clash]))
}
