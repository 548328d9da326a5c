import { and, desc, eq, ne, or } from 'drizzle-orm'
import type { ListingType } from '@/lib/listings/listing'
import type { Database } from '@/server/platform/database/database'
import { locationOf } from './columns-to-fields'
import { listings } from './tables'

/** A listing of the same kind comes first, as gear is often kept somewhere other than the studio. */
export async function findLastPickup(db: Database, ownerId: number, type: ListingType) {
  const hasDetails = or(ne(listings.pickupAddress, ''), ne(listings.pickupHours, ''))
  const [listing] = await db
    .select()
    .from(listings)
    .where(and(eq(listings.ownerId, ownerId), ne(listings.suburb, ''), hasDetails))
    .orderBy(desc(eq(listings.type, type)), desc(listings.id))
    .limit(1)
  if (!listing) return null

  return {
    location: locationOf({ ...listing, pin: null }),
    pickup_address: listing.pickupAddress,
    pickup_hours: listing.pickupHours,
  }
}
