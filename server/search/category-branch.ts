import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import { findCategory } from './all-categories'
import { countListingsByCategory } from './count-listings-by-category'

/** A category with its children: all of them, or only those that hold a public listing. */
export async function categoryBranch(
  db: Database,
  slug: string,
  { withListings }: { withListings: boolean },
) {
  const category = (await findCategory(db, slug))?.category
  if (!category) throw notFound('This category')
  if (!withListings) return category

  const counts = await countListingsByCategory(db)
  return { ...category, children: category.children.filter(({ id }) => counts.has(id)) }
}
