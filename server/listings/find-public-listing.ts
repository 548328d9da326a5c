import { and, eq } from 'drizzle-orm'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { idInPath } from '@/lib/api/fields'
import { cleanLine } from '@/lib/text/clean-text'
import { presentPublicMember } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { parentCategories, presentCategory } from './categories'
import { gearFieldsOf, locationOf, sharedFieldsOf, studioFieldsOf } from './columns-to-fields'
import type { Listing } from './listing'
import { photosOf } from './listing-photos'
import { brands, categories, isPublic, listings } from './tables'

function hasKey(key: string) {
  const { data: id } = idInPath.safeParse(key)
  // A path can hold a NUL character, which PostgreSQL refuses even to compare.
  return id === undefined ? eq(listings.slug, cleanLine(key)) : eq(listings.id, id)
}

function fieldsOfKind(listing: Listing, brand: string | null) {
  const { id, type, condition } = listing
  if (type === 'location') return { type, ...studioFieldsOf(listing) }
  if (!condition) throw new Error(`Listing ${id} is public without a condition.`)
  return { type, ...gearFieldsOf(listing, brand), condition }
}

/** By id or slug. A draft is as good as missing, to its owner too. */
export async function findPublicListing({ db, clock }: Runtime, key: string): Promise<PublicListing | null> {
  const [found] = await db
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
    .where(and(isPublic, hasKey(key)))
  if (!found) return null

  const { listing, owner, category, parent, brand } = found
  return {
    id: listing.id,
    slug: listing.slug,
    ...sharedFieldsOf(listing),
    ...fieldsOfKind(listing, brand),
    category: presentCategory(category),
    parent_category: parent && presentCategory(parent),
    quantity: listing.quantity,
    charge_every_day: listing.chargeEveryDay,
    photos: await photosOf(db, listing.id),
    location: locationOf(listing),
    time_zone: listing.timeZone,
    owner: presentPublicMember(owner, clock.now()),
    student_discount: owner.studentDiscountPercent,
  }
}

export async function requirePublicListing(runtime: Runtime, key: string): Promise<PublicListing> {
  const listing = await findPublicListing(runtime, key)
  if (!listing) throw notFound('This listing')
  return listing
}
