import { eq } from 'drizzle-orm'
import { endLogins, setSuspension } from '@/server/accounts'
import { auditedAction } from '@/server/audit'
import { withdrawListings } from '@/server/cart'
import { cartLines } from '@/server/cart/tables'
import { reinstateListings, withholdListings } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { notifyMember } from '@/server/notifications'
import { followRestoration, followSuspension } from '@/server/orders'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { upholdReports } from './close-reports'
import { memberRestoredMail, suspendedMail } from './mails'
import { requireMember } from './require-member'

async function withdrawFromCarts(runtime: Runtime, tx: Database, ownerId: number) {
  const inCarts = await tx
    .selectDistinct({ id: listings.id })
    .from(cartLines)
    .innerJoin(listings, eq(listings.id, cartLines.listingId))
    .where(eq(listings.ownerId, ownerId))

  const ids = inCarts.map(({ id }) => id)
  await withdrawListings(runtime, tx, ids)
}

/** The queue lists the open orders of every suspended member, and their payouts wait for as long as it lasts. */
export const suspendMember = auditedAction<string>('member', async (runtime, tx, { id, message }) => {
  const now = runtime.clock.now()
  if ((await requireMember(tx, id)).isOperator)
    throw conflict('An operator cannot be suspended. Take the role away first')

  // Locks are taken as everywhere else: carts, then members, then listings.
  await withdrawFromCarts(runtime, tx, id)
  if (!(await setSuspension(tx, id, now))) throw conflict('This member is already suspended')
  await withholdListings(tx, eq(listings.ownerId, id), now)
  await endLogins(runtime, tx, id)
  await followSuspension(runtime, tx, id)

  await upholdReports(runtime, tx, 'member', id)
  await notifyMember(runtime, tx, id, suspendedMail(message))
  return { action: 'Suspended a member' }
})

export const restoreMember = auditedAction('member', async (runtime, tx, { id }) => {
  await requireMember(tx, id)
  if (!(await setSuspension(tx, id, null))) throw conflict('This member is not suspended')
  await reinstateListings(tx, eq(listings.ownerId, id), runtime.clock.now())
  await followRestoration(runtime, tx, id)

  await notifyMember(runtime, tx, id, memberRestoredMail())
  return { action: 'Restored a member' }
})
