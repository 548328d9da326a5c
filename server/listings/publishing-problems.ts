import { eq, inArray, sql } from 'drizzle-orm'
import { listingProblems } from '@/lib/listings/validation'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { fieldsOf } from './columns-to-fields'
import type { Listing } from './listing'
import { publishingBar } from './publishing-bar'
import { brands, listingPhotos, listings } from './tables'

const problemsOf = (listing: Listing, brand: string | null, photos: string[]) =>
  listingProblems({ ...fieldsOf(listing, brand), photos }, listing.type)

/** What the wizard's own validation says of each listing as it is stored, by id, unless the operator has barred it. */
export async function publishingProblems(
  db: Database,
  ids: readonly number[],
): Promise<Map<number, string[]>> {
  const photoIds = db
    .select({ id: sql`${listingPhotos.photoId}::text` })
    .from(listingPhotos)
    .where(eq(listingPhotos.listingId, listings.id))
  const rows = await db
    .select({
      listing: listings,
      owner: { id: members.id, suspendedAt: members.suspendedAt },
      brand: brands.name,
      photos: sql<string[]>`array${photoIds}`,
    })
    .from(listings)
    .innerJoin(members, eq(members.id, listings.ownerId))
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .where(inArray(listings.id, ids))

  return new Map(
    rows.map(({ listing, owner, brand, photos }) => {
      const bar = publishingBar(listing, owner)
      return [listing.id, bar ? [bar] : problemsOf(listing, brand, photos).map(({ message }) => message)]
    }),
  )
}
