import { and, count, desc, eq, inArray, isNotNull, isNull, sql } from 'drizzle-orm'
import type { PopularCategory, PopularListing, PopularSuburb } from '@/lib/api/contracts/search'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { categories, isPublic, listings } from '@/server/listings/tables'
import { orderLines, orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'

const LIST_LENGTH = 12
/** Enough to fill the list once listings that share a name count as one. */
const LISTINGS_RANKED = 60
/** Each list reads every listing and order, and the home page shows all three. */
const KEPT_FOR_MS = 10 * MINUTE_MS

/** A request that was never accepted, or was cancelled, says little and costs nothing to make. */
function rentalsByListing(db: Database) {
  const rentals = db
    .select({ listingId: orderLines.listingId, total: count().as('rental_count') })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(isNotNull(orders.acceptedAt), isNull(orders.cancellationTier)))
    .groupBy(orderLines.listingId)
    .as('rentals')
  const mostRented = [sql`sum(${rentals.total}) desc nulls last`, desc(count())]
  return { rentals, ofListing: eq(rentals.listingId, listings.id), mostRented }
}

/** Only the ranking is kept, so that a listing that is taken down or renamed shows so at once. */
export async function popularListings({ db, memo }: Runtime): Promise<PopularListing[]> {
  const { rentals, ofListing } = rentalsByListing(db)
  const ranked = await memo('popular-listings', KEPT_FOR_MS, async () =>
    db
      .select({ id: listings.id })
      .from(listings)
      .leftJoin(rentals, ofListing)
      .where(isPublic)
      .orderBy(sql`${rentals.total} desc nulls last`, desc(listings.publishedAt), desc(listings.id))
      .limit(LISTINGS_RANKED),
  )
  const ids = ranked.map(({ id }) => id)
  const current = await db
    .select({ id: listings.id, type: listings.type, slug: listings.slug, name: listings.name })
    .from(listings)
    .where(and(isPublic, inArray(listings.id, ids)))
  return current
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .slice(0, LIST_LENGTH)
}

export const popularCategories = ({ db, memo }: Runtime): Promise<PopularCategory[]> =>
  memo('popular-categories', KEPT_FOR_MS, async () => {
    const { rentals, ofListing, mostRented } = rentalsByListing(db)
    return db
      .select({ id: categories.id, slug: categories.slug, title: categories.title })
      .from(listings)
      .innerJoin(categories, eq(categories.id, listings.categoryId))
      .leftJoin(rentals, ofListing)
      .where(isPublic)
      .groupBy(categories.id)
      .orderBy(...mostRented, categories.position)
      .limit(LIST_LENGTH)
  })

/** Where studios are rented most. */
export const popularSuburbs = ({ db, memo }: Runtime): Promise<PopularSuburb[]> =>
  memo('popular-suburbs', KEPT_FOR_MS, async () => {
    const { rentals, ofListing, mostRented } = rentalsByListing(db)
    const { suburb, postCode: postcode } = listings
    const coords = { lat: sql<number>`min(${listings.lat})`, long: sql<number>`min(${listings.long})` }
    return db
      .select({ address: sql<string>`${suburb} || ' ' || ${postcode}`, suburb, postcode, coords })
      .from(listings)
      .leftJoin(rentals, ofListing)
      .where(and(isPublic, eq(listings.type, 'location')))
      .groupBy(suburb, postcode)
      .orderBy(...mostRented, suburb, postcode)
      .limit(LIST_LENGTH)
  })
