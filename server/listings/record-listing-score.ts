import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Listing } from './listing'
import { listings } from './tables'

/** Not the owner's edit, so the listing's version stays as it is. */
export async function recordListingScore(
  tx: Database,
  listingId: number,
  score: Pick<Listing, 'reviewScore' | 'reviewCount'>,
) {
  await tx.update(listings).set(score).where(eq(listings.id, listingId))
}
