import type { Category } from '@/lib/api/contracts/listings'
import { LISTING_TYPES, type ListingType } from '@/lib/listings/listing'
import { TYPE_LABELS } from '@/lib/search/search-labels'
import { categoryTree } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import { findCategory } from './all-categories'
import { countListingsByCategory, countListingsOfType } from './count-listings-by-category'

const ROOT_ICONS: Record<ListingType, string> = { equipment: 'camera-01', location: 'building-03' }

const withListedChildren = (category: Category, counts: ReadonlyMap<number, number>) => ({
  ...category,
  children: category.children.filter(({ id }) => counts.has(id)),
})

/** A kind of listing is the parent of its top-level categories. No listing can be filed under it, so it has no id. */
async function rootOf(db: Database, type: ListingType, withListings: boolean) {
  const tree = await categoryTree(db, type)
  const root = { id: null, slug: type, title: TYPE_LABELS[type], icon: ROOT_ICONS[type], children: tree }
  if (!withListings) return root

  const counts = await countListingsOfType(db, type)
  const listed = tree.filter(({ id }) => counts.has(id))
  return { ...root, children: listed.map((category) => withListedChildren(category, counts)) }
}

/** A category with those under it: all of them, or only those that hold a public listing. */
export async function categoryBranch(
  db: Database,
  slug: string,
  { withListings }: { withListings: boolean },
) {
  const category = (await findCategory(db, slug))?.category
  if (category)
    return withListings ? withListedChildren(category, await countListingsByCategory(db)) : category

  const type = LISTING_TYPES.find((known) => known === slug)
  if (!type) throw notFound('This category')
  return rootOf(db, type, withListings)
}
