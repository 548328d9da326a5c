import { getPayment, isLost } from '@/server/payments'
import type { Runtime } from '@/server/platform/runtime'
import { finishAcceptance } from './accept-request'
import { closeRequest } from './close-request'
import { findOrderPaidBy, lockOrder } from './order'

/** Accepts or cancels a request, if its payment's present status calls for that. It is safe to repeat. */
export async function followRequestPayment(runtime: Runtime, paymentId: string) {
  const payment = await getPayment(runtime.db, paymentId)
  const placed = await findOrderPaidBy(runtime.db, paymentId)
  if (placed?.status !== 'Pending') return

  await runtime.db.transaction(async (tx) => {
    const order = await lockOrder(tx, placed.id)
    if (order.status !== 'Pending') return
    if (isLost(payment)) await closeRequest(runtime, tx, order, { action: 'drop', by: 'system' })
    if (payment.status === 'captured' && order.isCapturing) await finishAcceptance(runtime, tx, order)
  })
}
