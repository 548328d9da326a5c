import { and, desc, eq, inArray } from 'drizzle-orm'
import { LIMITS } from '@/lib/site/limits'
import type { Member } from '@/server/accounts'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { readResults } from '@/server/search'
import { favourites } from './tables'

/** Latest first. A listing that is unpublished drops out, and comes back if it is published again. */
export async function favouriteIds(db: Database, member: Member) {
  const saved = await db
    .select({ id: listings.id })
    .from(favourites)
    .innerJoin(listings, eq(listings.id, favourites.listingId))
    .where(and(eq(favourites.memberId, member.id), isPublic))
    .orderBy(desc(favourites.id))
  return saved.map(({ id }) => id)
}

export async function listFavourites({ db }: Runtime, member: Member) {
  const ids = await favouriteIds(db, member)
  const found = await readResults(db, { where: inArray(listings.id, ids), orderBy: [], limit: ids.length })
  return found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

export async function addFavourite({ db }: Runtime, member: Member, listingId: number) {
  if ((await db.$count(listings, and(eq(listings.id, listingId), isPublic))) === 0)
    throw notFound('This listing')
  const ids = await favouriteIds(db, member)
  if (!ids.includes(listingId) && ids.length >= LIMITS.favourites) {
    throw conflict(`You can have at most ${LIMITS.favourites} favourites`)
  }
  await db.insert(favourites).values({ memberId: member.id, listingId }).onConflictDoNothing()
}

export async function removeFavourite({ db }: Runtime, member: Member, listingId: number) {
  await db
    .delete(favourites)
    .where(and(eq(favourites.memberId, member.id), eq(favourites.listingId, listingId)))
}

export async function eraseFavourites(tx: Database, memberId: number) {
  await tx.delete(favourites).where(eq(favourites.memberId, memberId))
}
