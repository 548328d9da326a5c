import { and, count, eq, type SQL } from 'drizzle-orm'
import type { ListingType } from '@/lib/listings/listing'
import { categories, isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'

/** Public listings by category id. A parent counts its children's too; an empty category has no entry. */
export async function countListingsByCategory(db: Database, among?: SQL): Promise<Map<number, number>> {
  const rows = await db
    .select({ id: categories.id, parentId: categories.parentId, total: count() })
    .from(listings)
    .innerJoin(categories, eq(categories.id, listings.categoryId))
    .where(and(isPublic, among))
    .groupBy(categories.id)

  const totals = new Map<number, number>()
  const add = (id: number, total: number) => totals.set(id, (totals.get(id) ?? 0) + total)
  for (const { id, parentId, total } of rows) {
    add(id, total)
    if (parentId !== null) add(parentId, total)
  }
  return totals
}

/** "Other" holds both gear and studios, so a page about one of them counts only its own. */
export const countListingsOfType = (db: Database, type: ListingType) =>
  countListingsByCategory(db, eq(listings.type, type))
