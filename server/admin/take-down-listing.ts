import { eq } from 'drizzle-orm'
import { getMember } from '@/server/accounts'
import { auditedAction } from '@/server/audit'
import { withdrawListings } from '@/server/cart'
import { lockListings, reinstateListings, setListingTakedown, withholdListings } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import { upholdReports } from './close-reports'
import { listingRestoredMail, listingTakenDownMail } from './mails'

async function lockListing(tx: Database, id: number) {
  const [listing] = await lockListings(tx, [id])
  if (!listing) throw notFound('This listing')
  return listing
}

export const takeDownListing = auditedAction<string>('listing', async (runtime, tx, { id, message }) => {
  await withdrawListings(runtime, tx, [id])
  const { name, ownerId, takedownReason } = await lockListing(tx, id)
  if (takedownReason) throw conflict('This listing is already taken down')
  await setListingTakedown(tx, id, message)
  await withholdListings(tx, eq(listings.id, id), runtime.clock.now())

  await upholdReports(runtime, tx, 'listing', id)
  await notifyMember(runtime, tx, ownerId, listingTakenDownMail(name, message))
  return { action: 'Took down a listing', label: name }
})

export const restoreListing = auditedAction('listing', async (runtime, tx, { id }) => {
  const { name, ownerId, takedownReason } = await lockListing(tx, id)
  if (!takedownReason) throw conflict('This listing is not taken down')
  await setListingTakedown(tx, id, null)
  const { suspendedAt, closedAt } = await getMember(tx, ownerId)
  if (!suspendedAt && !closedAt) await reinstateListings(tx, eq(listings.id, id), runtime.clock.now())

  await notifyMember(runtime, tx, ownerId, listingRestoredMail(name))
  return { action: 'Restored a listing', label: name }
})
