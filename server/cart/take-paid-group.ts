import { eq } from 'drizzle-orm'
import { getMember } from '@/server/accounts'
import { placeHolds } from '@/server/availability'
import type { Payment } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { checkoutProblem, endCheckout, keepsAgreedPrice, type CountPendingOrders } from './checkout'
import { findGroupAndLockListings, ratesOf, timeZoneOf, unitsOf } from './group'
import { cartGroups } from './tables'

/**
 * Takes the group that an authorised payment was for out of the cart, and holds its units for good.
 * Every check is made again, and the payment is released if one fails. The caller has locked the cart.
 */
export async function takePaidGroup(
  runtime: Runtime,
  tx: Database,
  payment: Payment,
  countPendingOrders: CountPendingOrders,
) {
  async function release(problem: string) {
    await endCheckout(runtime, tx, payment.id, problem)
    return { problem }
  }

  const group = await findGroupAndLockListings(tx, await getMember(tx, payment.payerId), payment.orderId)
  if (group?.checkout?.paymentId !== payment.id) return release('This order is no longer in your cart')
  if (group.renter.suspendedAt) return release('Your account is suspended')

  const now = runtime.clock.now()
  const problem = await checkoutProblem(runtime, tx, group, countPendingOrders)
  if (problem) return release(problem)
  if (!keepsAgreedPrice(group, now)) return release('The price changed while you were paying')

  await placeHolds(tx, { ...unitsOf(group), orderId: group.id })
  await tx.delete(cartGroups).where(eq(cartGroups.id, group.id))
  return { ...group, ...ratesOf(group, now), price: group.checkout.price, timeZone: timeZoneOf(group) }
}

export type PaidGroup = Exclude<Awaited<ReturnType<typeof takePaidGroup>>, { problem: string }>
