import { getMember, lockMember } from '@/server/accounts'
import {
  completeCheckout,
  endCheckout,
  findGroupAndLockListings,
  lockCart,
  ratesOf,
  timeZoneOf,
} from '@/server/cart'
import { notifyMember } from '@/server/notifications'
import { createOrder, findOrderPaidBy } from '@/server/orders'
import { getPayment, type Payment } from '@/server/payments'
import type { Runtime } from '@/server/platform/runtime'
import { checkoutProblem, keepsAgreedPrice } from './checks'
import { notPlacedMail } from './not-placed-mail'

/**
 * Gives an authorised payment its one order. Every check is made again, and the payment is released if one fails.
 * The webhook and the browser both end here.
 */
export const placeOrder = (runtime: Runtime, { id: paymentId, payerId }: Payment) =>
  runtime.db.transaction(async (tx) => {
    async function release(problem: string) {
      await endCheckout(runtime, tx, paymentId, problem)
      await notifyMember(runtime, tx, payerId, notPlacedMail(problem))
    }

    await lockCart(tx, payerId)
    const payment = await getPayment(tx, paymentId)
    if (payment.status !== 'authorised' || payment.releaseReason) return
    if (await findOrderPaidBy(tx, paymentId)) return

    // The policy that passes the checks must be the one that the order records.
    await lockMember(tx, payerId)
    const group = await findGroupAndLockListings(tx, await getMember(tx, payerId), payment.orderId)
    if (group?.checkout?.paymentId !== paymentId) return release('This order is no longer in your cart')
    if (group.renter.suspendedAt) return release('Your account is suspended')

    const now = runtime.clock.now()
    const problem = await checkoutProblem(runtime, tx, group)
    if (problem) return release(problem)
    if (!keepsAgreedPrice(group, now)) return release('The price changed while you were paying')

    await completeCheckout(tx, group)
    const terms = { ...ratesOf(group, now), price: group.checkout.price, timeZone: timeZoneOf(group) }
    await createOrder(runtime, tx, { ...group, ...terms }, payment)
  })
