import type { Member } from '@/server/accounts'
import { clientSecretOf, getPayment, openPayment } from '@/server/payments'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { changeActions, requireChange, updateChange, whyNotNow } from './date-change'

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

  return { client_secret: await clientSecretOf(runtime, paymentId), amount: amountCents }
}
