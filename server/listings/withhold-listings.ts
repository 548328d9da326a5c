import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { markChanged } from './mark-changed'
import { publishingProblems } from './publishing-problems'
import { listings } from './tables'

const lockWhere = (tx: Database, where: SQL | undefined) =>
  tx
    .select({ id: listings.id, status: listings.status })
    .from(listings)
    .where(where)
    .orderBy(listings.id)
    .for('update')

/** As drafts they are out of every public query. Drafts are locked too, which stops one being published meanwhile. */
export async function withholdListings(tx: Database, which: SQL, now: Date) {
  const ids = (await lockWhere(tx, which)).filter(({ status }) => status === 'public').map(({ id }) => id)
  await tx.update(listings).set({ isWithheld: true }).where(inArray(listings.id, ids))
  await markChanged(tx, ids, now, 'draft')
}

/** One that its owner has since left unfinished stays a draft. Call it only while the owner is not suspended. */
export async function reinstateListings(tx: Database, which: SQL, now: Date) {
  const isFree = and(which, eq(listings.isWithheld, true), isNull(listings.takedownReason))
  const ids = (await lockWhere(tx, isFree)).map(({ id }) => id)
  await tx.update(listings).set({ isWithheld: false }).where(inArray(listings.id, ids))
  const problems = await publishingProblems(tx, ids)
  const readyIds = ids.filter((id) => problems.get(id)?.length === 0)
  await markChanged(tx, readyIds, now, 'public')
}

export async function setListingTakedown(tx: Database, id: number, takedownReason: string | null) {
  await tx.update(listings).set({ takedownReason }).where(eq(listings.id, id))
}
