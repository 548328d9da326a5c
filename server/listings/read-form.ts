import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { fieldsOf } from './columns-to-fields'
import type { Listing } from './listing'
import { photosOf } from './listing-photos'
import { brands } from './tables'

/** The listing as its owner wrote it, private fields included, but for its blocked days. */
export async function readForm(db: Database, listing: Listing) {
  const [brand] = listing.brandId ? await db.select().from(brands).where(eq(brands.id, listing.brandId)) : []
  return { ...fieldsOf(listing, brand?.name ?? null), photos: await photosOf(db, listing.id) }
}
