import type { Member } from '@/server/accounts'
import { clientSecretOf, getPayment, openPayment, requestRelease, type Payment } from '@/server/payments'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder, withLockedOrder } from '../act-on-order'
import { changeActions, findChangePaidBy, requireChange, updateChange, whyNotNow } from './date-change'

/** Leaves alone a payment that has got its intent meanwhile. */
const abandonPayment = (runtime: Runtime, { id: paymentId, orderId }: Payment) =>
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

  const clientSecret = await clientSecretOf(runtime, paymentId, (payment) => abandonPayment(runtime, payment))
  return { client_secret: clientSecret, amount: amountCents }
}
