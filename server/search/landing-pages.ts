import { and } from 'drizzle-orm'
import { routes } from '@/lib/routes/routes'
import { DEFAULT_RADIUS_KM, type SearchPlace } from '@/lib/search/search-address'
import { citySlug, TOP_CITIES } from '@/lib/search/top-cities'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { allCategories, withChildren } from './all-categories'
import { countListingsByCategory } from './count-listings-by-category'
import { isWithin } from './distance'
import { isInCategories } from './filter-conditions'

const isInCity = (city: SearchPlace) => isWithin({ ...city, radiusKm: DEFAULT_RADIUS_KM })

export const countListingsInCity = (db: Database, city: SearchPlace) =>
  countListingsByCategory(db, isInCity(city))

/** The top cities that have a public listing, in the category when one is given. */
export async function citiesWithListings(db: Database, categoryId?: number) {
  const isWanted = and(isPublic, categoryId === undefined ? undefined : isInCategories([categoryId]))
  const cities = await Promise.all(
    TOP_CITIES.map(async (city) => ({
      city,
      total: await db.$count(listings, and(isWanted, isInCity(city))),
    })),
  )
  return cities.filter(({ total }) => total > 0)
}

/** Every category, city and city-by-category page that has a listing to show. */
export async function listLandingPages(db: Database): Promise<{ path: string }[]> {
  const categories = withChildren(await allCategories(db))
  const slugsIn = (counts: Map<number, number>) =>
    categories.filter(({ id }) => counts.has(id)).map(({ slug }) => slug)

  const paths = slugsIn(await countListingsByCategory(db)).map(routes.category)
  for (const city of TOP_CITIES) {
    const slugs = slugsIn(await countListingsInCity(db, city))
    if (slugs.length > 0) paths.push(routes.city(citySlug(city)))
    paths.push(...slugs.map((slug) => routes.cityCategory(citySlug(city), slug)))
  }
  return paths.map((path) => ({ path }))
}
