import { count, desc } from 'drizzle-orm'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'

/** The suburbs with the most public listings, each at its centre. */
export async function countListingsBySuburb(db: Database, limit: number) {
  const { suburb, lat, long } = listings
  return db
    .select({ name: suburb, lat, long, total: count() })
    .from(listings)
    .where(isPublic)
    .groupBy(suburb, lat, long)
    .orderBy(desc(count()), suburb)
    .limit(limit)
}
