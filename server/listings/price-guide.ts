import { and, count, eq, inArray, ne, sql, type SQL } from 'drizzle-orm'
import type { PriceGuide } from '@/lib/api/contracts/listing-hints'
import type { ListingType } from '@/lib/listings/listing'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { OTHER_ID } from './categories'
import { foldName } from './fold-name'
import { brands, categories, isPublic, listings } from './tables'

const FEWEST_SIMILAR_LISTINGS = 3

interface Subject {
  type: ListingType
  category_id: number
  brand: string
  model: string
}

/** Always a price that some listing asks, never one between two. */
const percentile = (share: number) =>
  sql<number>`percentile_disc(${share}::float8) within group (order by ${listings.price})`

/** The top-level category that this one is, or is under, with everything under it. */
function familyOf(db: Database, categoryId: number) {
  const top = sql`coalesce(${categories.parentId}, ${categories.id})`
  const wanted = db.select({ top }).from(categories).where(eq(categories.id, categoryId))
  return db.select({ id: categories.id }).from(categories).where(inArray(top, wanted))
}

/** What other owners ask for the same model, or failing that in the same category, or in its whole family. */
export async function findPriceGuide(db: Database, ownerId: number, subject: Subject) {
  const { type, category_id: categoryId, brand, model } = subject

  async function guideBy(basis: PriceGuide['basis'], isSimilar?: SQL): Promise<PriceGuide | null> {
    const rows = await db
      .select({ count: count(), low: percentile(0.25), median: percentile(0.5), high: percentile(0.75) })
      .from(listings)
      .leftJoin(brands, eq(brands.id, listings.brandId))
      .where(and(isPublic, eq(listings.type, type), ne(listings.ownerId, ownerId), isSimilar))
    const figures = onlyRow(rows)
    return figures.count >= FEWEST_SIMILAR_LISTINGS ? { basis, ...figures } : null
  }

  const isSameModel = and(
    eq(brands.foldedName, foldName(brand)),
    sql`lower(${listings.model}) = lower(${model})`,
  )
  const byModel = brand && model ? await guideBy('model', isSameModel) : null
  // The listings under "Other" have nothing in common.
  if (byModel || categoryId === OTHER_ID) return byModel
  const byCategory = await guideBy('category', eq(listings.categoryId, categoryId))
  return byCategory ?? guideBy('category', inArray(listings.categoryId, familyOf(db, categoryId)))
}
