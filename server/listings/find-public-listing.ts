import { and, eq, sql } from 'drizzle-orm'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { idInPath } from '@/lib/api/fields'
import { publicFields } from '@/lib/listings/public-fields'
import { presentScore } from '@/lib/reviews/reviews'
import { cleanLine } from '@/lib/text/clean-text'
import { presentPublicMember } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { prepareOnce } from '@/server/platform/database/prepare-once'
import { movedTo, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { parentCategories, presentCategory } from './categories'
import { fieldsOf, locationOf } from './columns-to-fields'
import { photosOf } from './listing-photos'
import { listingOnceAt } from './slugs'
import { brands, categories, isPublic, listings } from './tables'

function hasKey(db: Database) {
  const [id, slug] = [sql.placeholder('id'), sql.placeholder('slug')]
  const idOfSlug = db.select({ id: listings.id }).from(listings).where(eq(listings.slug, slug))
  return eq(listings.id, sql`coalesce(${id}::int, ${idOfSlug}, ${listingOnceAt(db, slug)})`)
}

const listingQuery = prepareOnce('public_listing', (db) =>
  db
    .select({
      listing: listings,
      owner: members,
      category: categories,
      parent: parentCategories,
      brand: brands.name,
    })
    .from(listings)
    .innerJoin(members, eq(members.id, listings.ownerId))
    .innerJoin(categories, eq(categories.id, listings.categoryId))
    .leftJoin(parentCategories, eq(parentCategories.id, categories.parentId))
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .where(and(isPublic, hasKey(db))),
)

/** By id, slug or former slug. A draft is as good as missing, to its owner too. */
export async function findPublicListing({ db, clock }: Runtime, key: string): Promise<PublicListing | null> {
  const [found] = await listingQuery(db).execute({
    id: idInPath.safeParse(key).data ?? null,
    // A path can hold a NUL character, which PostgreSQL refuses even to compare.
    slug: cleanLine(key),
  })
  if (!found) return null

  const { listing, owner, category, parent, brand } = found
  return {
    id: listing.id,
    slug: listing.slug,
    ...publicFields(fieldsOf(listing, brand), listing.type),
    category: presentCategory(category),
    parent_category: parent && presentCategory(parent),
    photos: await photosOf(db, listing.id),
    location: locationOf(listing),
    time_zone: listing.timeZone,
    ...presentScore(listing),
    owner: presentPublicMember(owner, clock.now()),
    student_discount: owner.studentDiscountPercent,
  }
}

export async function requirePublicListing(runtime: Runtime, key: string): Promise<PublicListing> {
  const listing = await findPublicListing(runtime, key)
  if (!listing) throw notFound('This listing')
  return listing
}

/** Sends a caller who has a former slug on to the present one. */
export async function requireListingAt(runtime: Runtime, key: string): Promise<PublicListing> {
  const listing = await requirePublicListing(runtime, key)
  const isCurrent = key === listing.slug || idInPath.safeParse(key).success
  if (!isCurrent) throw movedTo(`/api/products/${listing.slug}`)
  return listing
}
