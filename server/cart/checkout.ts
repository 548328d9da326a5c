import { isDeepStrictEqual } from 'node:util'
import { eq } from 'drizzle-orm'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import { LIMITS } from '@/lib/site/limits'
import { accountStatus } from '@/server/accounts'
import { releaseHolds } from '@/server/availability'
import { requestRelease, type Payment } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'
import { findProblems } from './find-problems'
import { lockCart, priceGroup, type Group } from './group'
import { checkouts } from './tables'

/** Orders come after the cart, so they bring their own count. */
export type CountPendingOrders = (tx: Database, renterId: number) => Promise<number>

export const liveCheckoutOf = ({ checkout }: Group, now: Date) =>
  checkout && checkout.heldUntil > now ? checkout : undefined

export const keepsAgreedPrice = (group: Group, now: Date) =>
  isDeepStrictEqual(group.checkout?.price, priceGroup(group, now))

/** The checks made before a card is asked for, and again when its payment lands. */
export async function checkoutProblem(
  runtime: Runtime,
  tx: Database,
  group: Group,
  countPendingOrders: CountPendingOrders,
) {
  const { renter } = group
  if (accountStatus(renter) === ACCOUNT_STATUS.incomplete) return 'Finish signing up before you pay'
  if (!renter.emailVerifiedAt) return 'Verify your e-mail address before you pay'
  if ((await countPendingOrders(tx, renter.id)) >= LIMITS.pendingOrders) {
    return `You can have at most ${LIMITS.pendingOrders} requests waiting for an answer`
  }
  return onlyRow(await findProblems(runtime, tx, [group])).problem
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
