import { eq } from 'drizzle-orm'
import { getMember, type Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { withdrawListings } from '@/server/cart'
import { lockListings, reinstateListings, setListingTakedown, withholdListings } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { upholdReports } from './close-reports'
import { listingRestoredMail, listingTakenDownMail } from './mails'

async function lockListing(tx: Database, id: number) {
  const [listing] = await lockListings(tx, [id])
  if (!listing) throw notFound('This listing')
  return listing
}

export const takeDownListing = (runtime: Runtime, operator: Member, id: number, reason: string) =>
  runtime.db.transaction(async (tx) => {
    await withdrawListings(runtime, tx, [id])
    const { name, ownerId, takedownReason } = await lockListing(tx, id)
    if (takedownReason) throw conflict('This listing is already taken down')
    await setListingTakedown(tx, id, reason)
    await withholdListings(tx, eq(listings.id, id), runtime.clock.now())

    await upholdReports(runtime, tx, 'listing', id)
    await notifyMember(runtime, tx, ownerId, listingTakenDownMail(name, reason))
    await recordAction(runtime, tx, operator, {
      action: 'Took down a listing',
      subject: { type: 'listing', id, label: name },
      detail: reason,
    })
  })

export const restoreListing = (runtime: Runtime, operator: Member, id: number, note?: string) =>
  runtime.db.transaction(async (tx) => {
    const { name, ownerId, takedownReason } = await lockListing(tx, id)
    if (!takedownReason) throw conflict('This listing is not taken down')
    await setListingTakedown(tx, id, null)
    const { suspendedAt, closedAt } = await getMember(tx, ownerId)
    if (!suspendedAt && !closedAt) await reinstateListings(tx, eq(listings.id, id), runtime.clock.now())

    await notifyMember(runtime, tx, ownerId, listingRestoredMail(name))
    await recordAction(runtime, tx, operator, {
      action: 'Restored a listing',
      subject: { type: 'listing', id, label: name },
      detail: note,
    })
  })
