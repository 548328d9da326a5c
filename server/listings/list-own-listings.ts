import { and, desc, eq, sql } from 'drizzle-orm'
import type { OwnListing, OwnListingsQuery } from '@/lib/api/contracts/listings'
import type { Page } from '@/lib/api/envelope'
import type { Member } from '@/server/accounts'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { coverPhotos } from './listing-photos'
import { publishingProblems } from './publishing-problems'
import { listings } from './tables'
import { searchWords } from './words/search-words'

const PAGE_SIZE = 24

/** Owners know their own words, so each need only appear. A search without any, such as an emoji, is taken whole. */
function matches(search: string) {
  const words = searchWords(search)
  if (words.length === 0) return sql`strpos(${listings.name}, ${search}) > 0`
  return and(...words.map((word) => sql`strpos(${listings.searchText}, ${word}) > 0`))
}

export async function listOwnListings(
  { db }: Runtime,
  member: Member,
  { page, search, status }: OwnListingsQuery,
): Promise<Page<OwnListing>> {
  const isWanted = and(
    eq(listings.ownerId, member.id),
    status && eq(listings.status, status),
    search ? matches(search) : undefined,
  )
  const rows = await db
    .select()
    .from(listings)
    .where(isWanted)
    .orderBy(desc(listings.id))
    .limit(PAGE_SIZE)
    .offset(offsetOf(page, PAGE_SIZE))
  const ids = rows.map(({ id }) => id)
  const [total, covers, problems] = await Promise.all([
    db.$count(listings, isWanted),
    coverPhotos(db, ids),
    publishingProblems(db, ids),
  ])

  const items = rows.map(({ id, slug, type, status, name, price, suburb, takedownReason }) => ({
    id,
    slug,
    type,
    status,
    name,
    price: price || null,
    photo: covers.get(id) ?? null,
    suburb: suburb || null,
    problems: problems.get(id) ?? [],
    takedown_reason: takedownReason ?? undefined,
  }))
  return pageOf(items, total, page, PAGE_SIZE)
}
