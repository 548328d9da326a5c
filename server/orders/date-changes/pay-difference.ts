import { addMs } from '@/lib/calendar/durations'
import { CHECKOUT_HOLD_MS } from '@/lib/orders/lifecycle'
import type { Member } from '@/server/accounts'
import { clientSecretOf, getPayment, openPayment, requestRelease, type Payment } from '@/server/payments'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { changeActions, requireChange, updateChange, whyNotNow } from './date-change'

/** Stripe replays a failure to make an intent for longer than a proposal lasts, so such a payment ends as a checkout does. */
const hasLapsed = ({ intentId, createdAt }: Payment, now: Date) =>
  !intentId && addMs(createdAt, CHECKOUT_HOLD_MS) <= now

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
      const earlier = change.paymentId ? await getPayment(tx, change.paymentId) : undefined
      if (earlier && !hasLapsed(earlier, runtime.clock.now())) return earlier
      if (earlier) await requestRelease(runtime, tx, earlier.id, 'This payment was cancelled')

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
