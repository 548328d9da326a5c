import type { Category } from '@/lib/api/contracts/listings'
import { categoryTree } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'

/** Both trees as one list. "Other" is in each, and comes last. */
export async function allCategories(db: Database): Promise<Category[]> {
  const [gear, studios] = await Promise.all([categoryTree(db, 'equipment'), categoryTree(db, 'location')])
  return [...gear.filter(({ id }) => !studios.some((category) => category.id === id)), ...studios]
}

export const withChildren = (tree: Category[]): Category[] =>
  tree.flatMap((parent) => [parent, ...parent.children.map((child) => ({ ...child, children: [] }))])

export async function findCategory(db: Database, slug: string) {
  const tree = await allCategories(db)
  const category = withChildren(tree).find((candidate) => candidate.slug === slug)
  const parent = tree.find(({ children }) => children.some((child) => child.slug === slug))
  return category && { category, parent }
}
