import { and, desc, eq, ne, sql } from 'drizzle-orm'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { DEFAULT_RADIUS_KM } from '@/lib/search/search-address'
import { asPoint, isPublic, listings } from '@/server/listings/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { distanceKm } from './distance'
import { isInCategories } from './filter-conditions'
import { findListings, presentResults, readResults } from './read-results'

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
export async function relatedListings({ db }: Runtime, listing: PublicListing) {
  const { id, type, owner, category, parent_category: parent, location } = listing
  const isOther = and(isPublic, ne(listings.id, id))
  const [owned, nearest] = await Promise.all([
    findListings(db, {
      where: and(isOther, eq(listings.ownerId, owner.id)),
      orderBy: NEWEST_FIRST,
      limit: ROW_LENGTH,
    }),
    findListings(db, {
      where: and(isOther, eq(listings.type, type), isInCategories([(parent ?? category).id])),
      orderBy: [sql`${asPoint(listings)} <-> ${asPoint(location.coords)}`],
      distance: distanceKm(location.coords),
      // Enough to fill the row when the owner's own take some places.
      limit: 2 * ROW_LENGTH,
    }),
  ])

  const isOwned = (other: { id: number }) => owned.some((own) => own.id === other.id)
  const similar = nearest.filter((other) => !isOwned(other) && (other.km ?? 0) <= DEFAULT_RADIUS_KM)
  const cards = await presentResults(db, [...owned, ...similar.slice(0, ROW_LENGTH)])
  return { fromOwner: cards.filter(isOwned), similar: cards.filter((card) => !isOwned(card)) }
}
