import type { Member } from '@/server/accounts'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { lockListings, lockOwnListings } from './listing'
import { markChanged } from './mark-changed'
import { publishingProblems } from './publishing-problems'
import { requireMayPublish } from './require-saveable'

/** Publishes those that are ready, and says by id what stops each of the others. */
export async function publishListings({ db, clock }: Runtime, owner: Member, ids: number[]) {
  requireMayPublish(owner)

  return db.transaction(async (tx) => {
    const own = (await lockListings(tx, ids)).filter(({ ownerId }) => ownerId === owner.id)
    const ownIds = own.map(({ id }) => id)
    const problems = await publishingProblems(tx, ownIds)

    const errors: Record<string, string[]> = {}
    for (const id of ids) {
      const messages = problems.get(id) ?? [notFound('This listing').message]
      if (messages.length > 0) errors[id] = messages
    }
    const readyIds = own.filter(({ id, status }) => status === 'draft' && !errors[id]).map(({ id }) => id)
    await markChanged(tx, readyIds, clock.now(), 'public')
    return { errors }
  })
}

/** Their open orders go on. */
export const unpublishListings = ({ db, clock }: Runtime, owner: Member, ids: number[]) =>
  db.transaction(async (tx) => {
    const own = await lockOwnListings(tx, owner.id, ids)
    const publicIds = own.filter(({ status }) => status === 'public').map(({ id }) => id)
    await markChanged(tx, publicIds, clock.now(), 'draft')
  })
