import { and, count, desc, eq, gt, inArray, or, type SQL } from 'drizzle-orm'
import { brands, isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'

interface Wanted {
  among?: SQL
  /** These come first, even with no listings. */
  chosenIds?: number[]
  limit: number
}

/** The brands with the most public listings. */
export function countListingsByBrand(db: Database, { among, chosenIds = [], limit }: Wanted) {
  const total = count(listings.id)
  const isChosen = inArray(brands.id, chosenIds)
  return db
    .select({ id: brands.id, name: brands.name, total })
    .from(brands)
    .leftJoin(listings, and(eq(listings.brandId, brands.id), isPublic, among))
    .groupBy(brands.id)
    .having(or(gt(total, 0), isChosen))
    .orderBy(...(chosenIds.length > 0 ? [desc(isChosen)] : []), desc(total), brands.foldedName)
    .limit(limit)
}
