import { eq } from 'drizzle-orm'
import type { DetailedListing } from '@/lib/admin/subject-details'
import { routes } from '@/lib/routes/routes'
import { getMember } from '@/server/accounts'
import { photosOf } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { findRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { listingStateOf } from '../find/find-listings'
import { presentFoundMember } from '../find/find-members'

export async function findListingDetails({ db }: Runtime, id: number): Promise<DetailedListing | null> {
  const listing = await findRow(db, listings, eq(listings.id, id))
  if (!listing) return null
  const { name, description, price, deposit, quantity, currency, takedownReason } = listing
  return {
    id,
    name,
    description,
    price,
    deposit,
    quantity,
    currency,
    takedownReason,
    publicPath: listing.status === 'public' ? routes.listing(listing) : null,
    state: listingStateOf(listing),
    photos: await photosOf(db, id),
    owner: presentFoundMember(await getMember(db, listing.ownerId)),
    place: `${listing.suburb} ${listing.postCode}`.trim(),
    createdAt: listing.createdAt.toISOString(),
  }
}
