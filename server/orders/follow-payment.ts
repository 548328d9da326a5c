import { abandonCheckout } from '@/server/cart'
import { getPayment, paymentChanged, type Payment } from '@/server/payments'
import { handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { finishAcceptance } from './accept-request'
import { closeRequest } from './close-request'
import { findChangePaidBy } from './date-changes/date-change'
import { followDifference } from './date-changes/follow-difference'
import { followLostCapture } from './follow-lost-capture'
import { findOrderPaidBy, lockOrder } from './order'
import { placeOrder } from './place-order'

const isLost = ({ status }: Payment) => status === 'refused' || status === 'released'

/** Does whatever a payment's present status calls for. It may run at any time, any number of times. */
export async function followPayment(runtime: Runtime, paymentId: string) {
  await followLostCapture(runtime, await getPayment(runtime.db, paymentId))
  const payment = await getPayment(runtime.db, paymentId)
  if (await findChangePaidBy(runtime.db, paymentId)) return followDifference(runtime, payment)
  if (payment.status === 'authorised') return placeOrder(runtime, payment)
  // This waits for a placing that is under way, so the order is looked for after it.
  if (isLost(payment)) await abandonCheckout(runtime, payment)

  const placed = await findOrderPaidBy(runtime.db, paymentId)
  if (placed?.status !== 'Pending') return

  await runtime.db.transaction(async (tx) => {
    const order = await lockOrder(tx, placed.id)
    if (order.status !== 'Pending') return
    if (isLost(payment)) await closeRequest(runtime, tx, order, { to: 'Canceled', by: 'system' })
    if (payment.status === 'captured' && order.isCapturing) await finishAcceptance(runtime, tx, order)
  })
}

export const paymentFollowing = handleJob(paymentChanged, (runtime, { paymentId }) =>
  followPayment(runtime, paymentId),
)
