import { and, desc, eq, ne } from 'drizzle-orm'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { DEFAULT_RADIUS_KM } from '@/lib/search/search-address'
import { isPublic, listings } from '@/server/listings/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { readResults } from './read-results'
import { searchListings } from './search-listings'

const ROW_LENGTH = 4
const PAGE_SIZE = 24
const NEWEST_FIRST = [desc(listings.publishedAt), desc(listings.id)]

const isPublicOf = (ownerId: number) => and(isPublic, eq(listings.ownerId, ownerId))

export async function listOwnerListings({ db }: Runtime, ownerId: number, page: number) {
  const where = isPublicOf(ownerId)
  const items = await readResults(db, {
    where,
    orderBy: NEWEST_FIRST,
    limit: PAGE_SIZE,
    offset: offsetOf(page, PAGE_SIZE),
  })
  return pageOf(items, await db.$count(listings, where), page, PAGE_SIZE)
}

/** A row of the owner's other listings, and one of the nearest others of the same broad category. */
export async function relatedListings(runtime: Runtime, listing: PublicListing) {
  const { id, type, owner, category, parent_category: parent, location } = listing
  const where = and(isPublicOf(owner.id), ne(listings.id, id))
  const nearby = {
    type,
    category_id: [(parent ?? category).id],
    ...location.coords,
    radius_km: DEFAULT_RADIUS_KM,
  }
  const [fromOwner, { items }] = await Promise.all([
    readResults(runtime.db, { where, orderBy: NEWEST_FIRST, limit: ROW_LENGTH }),
    searchListings(runtime, { ...nearby, sort: 'distance' }, 1),
  ])

  const shown = [id, ...fromOwner.map((other) => other.id)]
  return { fromOwner, similar: items.filter((other) => !shown.includes(other.id)).slice(0, ROW_LENGTH) }
}
