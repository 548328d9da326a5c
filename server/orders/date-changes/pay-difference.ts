import type { Member } from '@/server/accounts'
import { clientSecretOf, getPayment, openPayment, requestRelease } from '@/server/payments'
import { conflict, refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder, withLockedOrder } from '../act-on-order'
import { changeActions, findChangePaidBy, requireChange, updateChange, whyNotNow } from './date-change'

/** The provider would replay its failure for this payment, so the next try starts another. */
const abandonPayment = (runtime: Runtime, orderId: string, paymentId: string) =>
  withLockedOrder(runtime, orderId, async (tx) => {
    const change = await findChangePaidBy(tx, paymentId)
    if (!change || (await getPayment(tx, paymentId)).intentId) return
    await updateChange(tx, change.id, { paymentId: null })
    await requestRelease(runtime, tx, paymentId, 'This payment was cancelled')
  })

/** Asking again gives the same intent. */
export async function startPayingDifference(
  runtime: Runtime,
  member: Member,
  { orderId, changeId }: { orderId: string; changeId: string },
) {
  const { id: paymentId, amountCents } = await actOnOrder(
    runtime,
    member,
    orderId,
    async (tx, order, party) => {
      const change = await requireChange(tx, orderId, changeId)
      if (!changeActions(change, party).includes('pay')) throw conflict(whyNotNow(change))
      if (change.paymentId) return getPayment(tx, change.paymentId)

      const { renterId: payerId, currency } = order
      const payment = await openPayment(runtime, tx, {
        orderId: order.id,
        payerId,
        currency,
        amountCents: change.differenceCents,
      })
      await updateChange(tx, change.id, { paymentId: payment.id })
      return payment
    },
  )

  const clientSecret = await clientSecretOf(runtime, paymentId).catch(async (error: unknown) => {
    runtime.log.warn({ err: error, paymentId }, 'a payment intent could not be had')
    await abandonPayment(runtime, orderId, paymentId)
    throw refusal(503, 'Payment failed — Please try again later or contact support')
  })
  // A release that ran before the intent existed had nothing to cancel, so its secret must stay unknown.
  const { releaseReason } = await getPayment(runtime.db, paymentId)
  if (releaseReason) throw conflict(releaseReason)
  return { client_secret: clientSecret, amount: amountCents }
}
