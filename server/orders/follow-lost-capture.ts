import { disownCharge, findLostCapture, getPayment, requestCapture, type Payment } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { beginAcceptance } from './accept-request'
import { findChangePaidBy } from './date-changes/date-change'
import { findOrderPaidBy, lockOrder } from './order'

/** Says whether a request or a date change was still waiting for the payment. */
async function takeUp(runtime: Runtime, tx: Database, { id, orderId }: Payment) {
  const isForChange = Boolean(await findChangePaidBy(tx, id))
  if (!isForChange && !(await findOrderPaidBy(tx, id))) return false
  const order = await lockOrder(tx, orderId)
  if ((await getPayment(tx, id)).releaseReason) return false

  if (isForChange) await requestCapture(runtime, tx, id)
  else if (order.status === 'Pending') await beginAcceptance(runtime, tx, order, { by: 'owner' })
  return true
}

/** A restore can forget an acceptance, but its charge proves it. A charge that nothing waits for goes to the operator. */
export async function followLostCapture(runtime: Runtime, payment: Payment) {
  const intent = await findLostCapture(runtime, payment)
  if (!intent) return
  const isTakenUp = await runtime.db.transaction((tx) => takeUp(runtime, tx, payment))
  if (!isTakenUp) await disownCharge(runtime, payment, intent)
}
