import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { gearFieldsOf, locationOf, sharedFieldsOf, studioFieldsOf } from './columns-to-fields'
import type { Listing } from './listing'
import { photosOf } from './listing-photos'
import { brands } from './tables'

// A number that a draft lacks is stored as 0, and its field should come back empty.

async function gearForm(db: Database, listing: Listing) {
  const [brand] = listing.brandId ? await db.select().from(brands).where(eq(brands.id, listing.brandId)) : []
  return {
    ...gearFieldsOf(listing, brand?.name ?? null),
    quantity: listing.quantity || null,
    replacement_value: listing.replacementValue || null,
    kit: listing.kit.map(({ name, quantity }) => ({ name, quantity: quantity || null })),
  }
}

const studioForm = (listing: Listing) => ({
  ...studioFieldsOf(listing),
  height: listing.ceilingHeight || null,
  floor_space: listing.floorSpace || null,
  space: listing.capacity || null,
  suburb_only: listing.suburbOnly,
  charge_every_day: listing.chargeEveryDay,
})

/** The listing as its owner wrote it, private fields included, but for its blocked days. */
export const readForm = async (db: Database, listing: Listing) => ({
  ...sharedFieldsOf(listing),
  ...(listing.type === 'equipment' ? await gearForm(db, listing) : studioForm(listing)),
  category_id: listing.categoryId,
  price: listing.price || null,
  deposit: listing.deposit || null,
  photos: await photosOf(db, listing.id),
  location: listing.suburb ? locationOf(listing) : null,
  pickup_address: listing.pickupAddress,
  pickup_hours: listing.pickupHours,
})
