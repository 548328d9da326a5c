import { eq, inArray, sql } from 'drizzle-orm'
import { equipmentProblems, studioProblems } from '@/lib/listing/validation'
import type { Database } from '@/server/platform/database/database'
import { gearFieldsOf, locationOf, sharedFieldsOf, studioFieldsOf } from './columns-to-fields'
import type { Listing } from './listing'
import { brands, listingPhotos, listings } from './tables'

function problemsOf(listing: Listing, brand: string | null, photos: string[]) {
  const shared = {
    ...sharedFieldsOf(listing),
    category_id: listing.categoryId,
    location: listing.suburb ? locationOf(listing) : null,
    photos,
  }
  return listing.type === 'equipment'
    ? equipmentProblems({ ...shared, ...gearFieldsOf(listing, brand) })
    : studioProblems({ ...shared, ...studioFieldsOf(listing) })
}

/** What the wizard's own validation says of each listing as it is stored, by id. */
export async function publishingProblems(
  db: Database,
  ids: readonly number[],
): Promise<Map<number, string[]>> {
  const photoIds = db
    .select({ id: sql`${listingPhotos.photoId}::text` })
    .from(listingPhotos)
    .where(eq(listingPhotos.listingId, listings.id))
  const rows = await db
    .select({ listing: listings, brand: brands.name, photos: sql<string[]>`array${photoIds}` })
    .from(listings)
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .where(inArray(listings.id, ids))

  return new Map(
    rows.map(({ listing, brand, photos }) => [
      listing.id,
      problemsOf(listing, brand, photos).map(({ message }) => message),
    ]),
  )
}
