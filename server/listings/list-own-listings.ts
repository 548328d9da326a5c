import { desc, eq } from 'drizzle-orm'
import type { OwnListing } from '@/lib/api/contracts/listings'
import type { Page } from '@/lib/api/envelope'
import type { Member } from '@/server/accounts'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { coverPhotos } from './listing-photos'
import { publishingProblems } from './publishing-problems'
import { listings } from './tables'

const PAGE_SIZE = 24

export async function listOwnListings(
  { db }: Runtime,
  member: Member,
  page: number,
): Promise<Page<OwnListing>> {
  const isOwn = eq(listings.ownerId, member.id)
  const rows = await db
    .select()
    .from(listings)
    .where(isOwn)
    .orderBy(desc(listings.id))
    .limit(PAGE_SIZE)
    .offset(offsetOf(page, PAGE_SIZE))
  const ids = rows.map(({ id }) => id)
  const [total, covers, problems] = await Promise.all([
    db.$count(listings, isOwn),
    coverPhotos(db, ids),
    publishingProblems(db, ids),
  ])

  const items = rows.map(({ id, slug, type, status, name, price, suburb }) => ({
    id,
    slug,
    type,
    status,
    name,
    price: price || null,
    photo: covers.get(id) ?? null,
    suburb: suburb || null,
    problems: problems.get(id) ?? [],
  }))
  return pageOf(items, total, page, PAGE_SIZE)
}
