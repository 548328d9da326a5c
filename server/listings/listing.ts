import { eq, inArray } from 'drizzle-orm'
import type { ListingFields } from '@/lib/listings/declarations'
import type { ListingType } from '@/lib/listings/listing'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { notFound } from '@/server/platform/http/refusal'
import { listings } from './tables'

export type Listing = typeof listings.$inferSelect

/** A listing as its owner wrote it. */
export type ListingForm = { type: ListingType; fields: ListingFields }

/** Locks in order of id, so that two transactions after the same listings queue and never deadlock. */
export const lockListings = (tx: Database, ids: readonly number[]): Promise<Listing[]> =>
  tx.select().from(listings).where(inArray(listings.id, ids)).orderBy(listings.id).for('update')

export async function requireOwnListing(db: Database, ownerId: number, id: number): Promise<Listing> {
  const listing = await findRow(db, listings, eq(listings.id, id), eq(listings.ownerId, ownerId))
  if (!listing) throw notFound('This listing')
  return listing
}

/** Refuses the lot unless every one is the owner's. */
export async function lockOwnListings(tx: Database, ownerId: number, ids: readonly number[]) {
  const own = (await lockListings(tx, ids)).filter((listing) => listing.ownerId === ownerId)
  if (own.length < new Set(ids).size) throw notFound('This listing')
  return own
}
