import { and, eq, inArray, sql } from 'drizzle-orm'
import { ACCOUNT_STATUS } from '@/lib/account-rules'
import { LISTING_MESSAGES } from '@/lib/listing/messages'
import { accountStatus, type Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { lockListings } from './listing'
import { publishingProblems } from './publishing-problems'
import { listings } from './tables'

const markPublic = (tx: Database, ids: number[], now: Date) =>
  tx
    .update(listings)
    .set({
      status: 'public',
      version: sql`${listings.version} + 1`,
      updatedAt: now,
      publishedAt: sql`coalesce(${listings.publishedAt}, ${now.toISOString()})`,
    })
    .where(and(inArray(listings.id, ids), eq(listings.status, 'draft')))

/** Publishes those that are ready, and says by id what stops each of the others. */
export async function publishListings({ db, clock }: Runtime, owner: Member, ids: number[]) {
  if (accountStatus(owner) !== ACCOUNT_STATUS.verified) throw conflict(LISTING_MESSAGES.verifyToPublish)

  return db.transaction(async (tx) => {
    const locked = await lockListings(tx, ids)
    const ownIds = locked.filter(({ ownerId }) => ownerId === owner.id).map(({ id }) => id)
    const problems = await publishingProblems(tx, ownIds)

    const errors: Record<string, string[]> = {}
    for (const id of ids) {
      const messages = problems.get(id) ?? [notFound('This listing').message]
      if (messages.length > 0) errors[id] = messages
    }
    await markPublic(
      tx,
      ownIds.filter((id) => !errors[id]),
      clock.now(),
    )
    return { errors }
  })
}
