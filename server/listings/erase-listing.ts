import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { listings } from './tables'

/** Whatever is `partOfListing` goes with it. The caller has seen to its orders and to the carts that hold it. */
export async function eraseListing(tx: Database, id: number) {
  await tx.delete(listings).where(eq(listings.id, id))
}

export async function eraseListingsOf(tx: Database, ownerId: number) {
  await tx.delete(listings).where(eq(listings.ownerId, ownerId))
}
