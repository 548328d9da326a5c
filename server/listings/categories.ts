import { eq, isNull, or } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Category } from '@/lib/api/contracts/listings'
import type { ListingType } from '@/lib/listings/listing'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import { STARTER_CATEGORIES } from './starter-categories'
import { categories } from './tables'

export const OTHER_ID = 0

export const parentCategories = alias(categories, 'parent_categories')

export async function fillCategories(db: Database) {
  if ((await db.$count(categories)) > 0) return
  await db
    .insert(categories)
    .values(STARTER_CATEGORIES.map((category, position) => ({ ...category, position })))
}

export function presentCategory({ id, slug, title, icon }: typeof categories.$inferSelect) {
  return { id, slug, title, icon }
}

export async function categoryTree(db: Database, type: ListingType): Promise<Category[]> {
  const rows = await db
    .select()
    .from(categories)
    .where(or(eq(categories.type, type), isNull(categories.type)))
    .orderBy(eq(categories.id, OTHER_ID), categories.position)
  const under = (parentId: number | null) =>
    rows.filter((row) => row.parentId === parentId).map(presentCategory)

  return under(null).map((parent) => ({
    ...parent,
    children: under(parent.id).map((child) => ({ ...child, children: [] })),
  }))
}

export async function requireCategory(db: Database, id: number, type: ListingType) {
  const [found] = await db
    .select({ type: categories.type, title: categories.title, parentTitle: parentCategories.title })
    .from(categories)
    .leftJoin(parentCategories, eq(parentCategories.id, categories.parentId))
    .where(eq(categories.id, id))
  if (!found || (found.type ?? type) !== type) throw invalid('category_id', 'Choose a category from the list')
  return found
}
