import { setImmediate as nextTurn } from 'node:timers/promises'
import { and, eq, gt } from 'drizzle-orm'
import { fieldsOf } from '@/server/listings'
import { brands, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { gearOf, type OwnGear } from './gear'

const BATCH_SIZE = 250

export const isOwnGear = (ownerId: number) =>
  and(eq(listings.ownerId, ownerId), eq(listings.type, 'equipment'))

async function loadBatch(db: Database, ownerId: number, afterId: number): Promise<OwnGear[]> {
  const rows = await db
    .select({ listing: listings, brand: brands.name })
    .from(listings)
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .where(and(isOwnGear(ownerId), gt(listings.id, afterId)))
    .orderBy(listings.id)
    .limit(BATCH_SIZE)

  return rows.map(({ listing, brand }) => {
    const { suburb, state, postCode, lat, long } = listing
    const place = suburb ? { suburb, state, post_code: postCode, coords: { lat, long } } : null
    const gear = gearOf(fieldsOf(listing, brand), place)
    return { id: listing.id, isPublic: listing.status === 'public', gear }
  })
}

/** All of an owner's gear, oldest first, in batches so that other requests get their turn. */
export async function loadOwnGear(db: Database, ownerId: number) {
  const all: OwnGear[] = []
  for (;;) {
    const batch = await loadBatch(db, ownerId, all.at(-1)?.id ?? 0)
    all.push(...batch)
    if (batch.length < BATCH_SIZE) return all
    await nextTurn()
  }
}
