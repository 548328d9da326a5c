import { and, eq, gt, lt, sql, type SQL } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { parentCategories } from './categories'
import type { Listing } from './listing'
import { rememberWords } from './remember-words'
import { brands, categories, listings } from './tables'
import { indexListing, SEARCH_VERSION } from './words/index-listing'

const BATCH_SIZE = 500

type OwnWords = Pick<Listing, 'name'> &
  Partial<Pick<Listing, 'model' | 'kit' | 'specialistFeatures' | 'suburb'>>

type BorrowedWords = Partial<Record<'brand' | 'category' | 'parentCategory', string | null>>

/** A studio's specialist features are its kit. */
export const searchColumns = (
  { name, model, kit = [], specialistFeatures = [], suburb }: OwnWords,
  { brand, category, parentCategory }: BorrowedWords,
) =>
  indexListing({
    title: name,
    brand,
    model,
    category,
    details: [...kit.map((item) => item.name), ...specialistFeatures, parentCategory, suburb],
  })

/** Answers the ids that it rewrote. The lock keeps an owner's edit from landing between the read and the write. */
async function refreshBatch(tx: Database, which: SQL | undefined) {
  const stale = await tx
    .select({
      listing: listings,
      brand: brands.name,
      category: categories.title,
      parentCategory: parentCategories.title,
    })
    .from(listings)
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .leftJoin(categories, eq(categories.id, listings.categoryId))
    .leftJoin(parentCategories, eq(parentCategories.id, categories.parentId))
    .where(which)
    .orderBy(listings.id)
    .limit(BATCH_SIZE)
    .for('update', { of: listings })
  const fresh = stale.map(({ listing, ...borrowed }) => ({
    id: listing.id,
    ...searchColumns(listing, borrowed),
  }))

  await tx
    .update(listings)
    .set({
      searchTitle: sql`fresh->>'searchTitle'`,
      searchText: sql`fresh->>'searchText'`,
      searchSubject: sql`fresh->>'searchSubject'`,
      searchNames: sql`fresh->>'searchNames'`,
      isAccessory: sql`(fresh->>'isAccessory')::boolean`,
      searchVersion: SEARCH_VERSION,
    })
    .from(sql`jsonb_array_elements(${JSON.stringify(fresh)}::text::jsonb) as fresh`)
    .where(eq(listings.id, sql`(fresh->>'id')::int`))
  const ids = fresh.map(({ id }) => id)
  await rememberWords(tx, ids)
  return ids
}

/**
 * Rewrites the search words of some listings: unless told, those that an older normaliser stored. It is no edit:
 * versions and dates stay as they are.
 */
export async function refreshSearchColumns(db: Database, which = lt(listings.searchVersion, SEARCH_VERSION)) {
  let ids: number[] = []
  do {
    const rest = and(which, gt(listings.id, ids.at(-1) ?? -1))
    ids = await db.transaction((tx) => refreshBatch(tx, rest))
  } while (ids.length === BATCH_SIZE)
}
