import { eq } from 'drizzle-orm'
import { placeHolds, releaseHolds } from '@/server/availability'
import { requestRelease, type Payment } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { lockCart, unitsOf, type Group } from './group'
import { cartGroups, checkouts } from './tables'

export const liveCheckoutOf = ({ checkout }: Group, now: Date) =>
  checkout && checkout.heldUntil > now ? checkout : undefined

/** The cart keeps a group's checkout, because any change to the group must end it. */
export async function keepCheckout(tx: Database, group: Group, checkout: typeof checkouts.$inferInsert) {
  await placeHolds(tx, { ...unitsOf(group), holderId: group.id, expiresAt: checkout.heldUntil })
  await tx.insert(checkouts).values(checkout)
}

/** Takes a paid group out of the cart, and holds its units for good. */
export async function completeCheckout(tx: Database, group: Group) {
  await placeHolds(tx, { ...unitsOf(group), holderId: group.id })
  await tx.delete(cartGroups).where(eq(cartGroups.id, group.id))
}

/** Frees the units and releases a payment that made no order. The caller has locked the cart. */
export async function endCheckout(runtime: Runtime, tx: Database, paymentId: string, reason: string) {
  const [ended] = await tx.delete(checkouts).where(eq(checkouts.paymentId, paymentId)).returning()
  if (ended) await releaseHolds(tx, ended.groupId)
  await requestRelease(runtime, tx, paymentId, reason)
}

/** For a payment that can no longer be made. The group stays in the cart, ready for another try. */
export const abandonCheckout = (runtime: Runtime, payment: Payment) =>
  runtime.db.transaction(async (tx) => {
    await lockCart(tx, payment.payerId)
    const isCurrent = (await tx.$count(checkouts, eq(checkouts.paymentId, payment.id))) > 0
    if (isCurrent) await endCheckout(runtime, tx, payment.id, 'This payment was cancelled')
  })
