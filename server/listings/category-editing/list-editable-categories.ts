import { count, eq } from 'drizzle-orm'
import type { EditableCategory } from '@/lib/api/contracts/admin-content'
import type { Runtime } from '@/server/platform/runtime'
import { categories, listings } from '../tables'

export async function listEditableCategories({ db }: Runtime): Promise<EditableCategory[]> {
  const { id, parentId, type, slug, title, icon, version } = categories
  return db
    .select({ id, parent_id: parentId, type, slug, title, icon, version, listings_count: count(listings.id) })
    .from(categories)
    .leftJoin(listings, eq(listings.categoryId, id))
    .groupBy(id)
    .orderBy(categories.position)
}
