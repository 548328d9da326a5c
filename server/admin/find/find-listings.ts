import { and, desc, eq, isNotNull, isNull, like, or } from 'drizzle-orm'
import { CONSOLE_PAGE_SIZE, type LISTING_FILTERS } from '@/lib/admin/console'
import type { FoundListing } from '@/lib/api/contracts/console'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { coverPhotos, searchWords, type Listing } from '@/server/listings'
import { isPublic, listings } from '@/server/listings/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import { containing } from '@/server/platform/like-pattern'
import type { Runtime } from '@/server/platform/runtime'
import { hasNumber, type Lookup } from './lookup'

const FILTERS = {
  live: isPublic,
  draft: and(eq(listings.status, 'draft'), isNull(listings.takedownReason)),
  taken_down: isNotNull(listings.takedownReason),
}

export function listingStateOf({ status, takedownReason, isWithheld }: Listing): FoundListing['state'] {
  if (takedownReason) return 'taken_down'
  if (status === 'public') return 'live'
  return isWithheld ? 'withheld' : 'draft'
}

/** A pasted address ends in the listing's slug. */
function matches(search: string) {
  const slug =
    search
      .replace(/[?#].*/, '')
      .split('/')
      .at(-1) ?? ''
  const words = searchWords(search).map((word) => like(listings.searchText, containing(word)))
  return or(eq(listings.slug, slug), hasNumber(listings.id, search), and(...words))
}

export async function findListings(
  { db }: Runtime,
  { search, filter, ownerId, page = 1 }: Lookup<typeof LISTING_FILTERS> & { ownerId?: number },
) {
  const isWanted = and(
    filter && FILTERS[filter],
    search ? matches(search) : undefined,
    ownerId === undefined ? undefined : eq(listings.ownerId, ownerId),
  )
  const rows = await db
    .select({ listing: listings, owner: members })
    .from(listings)
    .innerJoin(members, eq(members.id, listings.ownerId))
    .where(isWanted)
    .orderBy(desc(listings.id))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))
  const ids = rows.map(({ listing }) => listing.id)
  const covers = await coverPhotos(db, ids)

  const items = rows.map(({ listing, owner }): FoundListing => ({
    id: listing.id,
    name: listing.name,
    photo: covers.get(listing.id) ?? null,
    owner: nameForOperator(owner),
    suburb: listing.suburb,
    price: listing.price,
    currency: listing.currency,
    state: listingStateOf(listing),
  }))
  return pageOf(items, await db.$count(listings, isWanted), page, CONSOLE_PAGE_SIZE)
}
