import type { BodyOf } from '@/lib/api/contracts'
import { fromWireDay, todayIn, toWireDay } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { unblockDays, ownerBlockedDays } from '@/server/availability'
import { lockOwnListings, requireOwnListing } from '@/server/listings'
import type { Runtime } from '@/server/platform/runtime'
import { blockListingDays } from './block-listing-days'

export async function readBlockedDays({ db, clock }: Runtime, ownerId: number, id: number) {
  const { timeZone } = await requireOwnListing(db, ownerId, id)
  const days = await ownerBlockedDays(db, id, todayIn(timeZone, clock.now()))
  return { blocked_days: days.map(toWireDay) }
}

type Changes = BodyOf<'PATCH /api/settings/calendar/listings/{id}'>

/** It takes the changes rather than the whole list, so that days blocked from another tab survive. */
export const changeBlockedDays = (runtime: Runtime, owner: Member, id: number, { block, free }: Changes) =>
  runtime.db.transaction(async (tx) => {
    await lockOwnListings(tx, owner.id, [id])
    await unblockDays(tx, id, free.map(fromWireDay))
    await blockListingDays({ ...runtime, db: tx }, owner, { ids: [id], days: block })
  })
