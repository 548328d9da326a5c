import { eq, type Placeholder } from 'drizzle-orm'
import { slugify } from '@/lib/text/slug'
import type { Database } from '@/server/platform/database/database'
import type { Listing } from './listing'
import { formerSlugs, listings } from './tables'

/** Ending in the id, a slug is unique, is never read as an id, and is never a route's own word such as "search". */
export const listingSlug = (name: string, id: number) => `${slugify(name) || 'listing'}-${id}`

/** Gives a renamed listing its new address, and keeps the old one if anybody could have seen it. */
export async function followName(tx: Database, { id, name, slug, publishedAt }: Listing) {
  const newSlug = listingSlug(name, id)
  if (newSlug === slug) return
  await tx.update(listings).set({ slug: newSlug }).where(eq(listings.id, id))
  if (publishedAt) await tx.insert(formerSlugs).values({ slug, listingId: id }).onConflictDoNothing()
}

export const listingOnceAt = (db: Database, slug: Placeholder) =>
  db.select({ id: formerSlugs.listingId }).from(formerSlugs).where(eq(formerSlugs.slug, slug))
