import {
  carryOutMovesNow,
  getPayment,
  requestCapture,
  requestRefund,
  requestRelease,
  type Payment,
} from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { withLockedOrder } from '../act-on-order'
import { announce } from '../announce'
import { changePaymentFailed } from '../notices/date-change-notices'
import { requireOrder, type StoredOrder } from '../order'
import { applyChange, dropChange } from './close-date-change'
import { findChangePaidBy, lapsesAt, takesDateChanges, updateChange, type StoredChange } from './date-change'

type Step = (
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  change: StoredChange,
  payment: Payment,
) => Promise<void>

const charge: Step = async (runtime, tx, _order, change, payment) => {
  if (change.status !== 'awaiting_payment') return
  await updateChange(tx, change.id, { status: 'charging', dueAt: null })
  await requestCapture(runtime, tx, payment.id)
}

/** The order is not frozen while the card is charged. If it moved on meanwhile, the money goes straight back. */
const applyOrRefund: Step = async (runtime, tx, order, change, { orderId, amountCents }) => {
  if (takesDateChanges(order)) return applyChange(runtime, tx, order, change, { by: 'renter' })
  await requestRefund(runtime, tx, { orderId, amountCents, reason: 'Extension that did not go ahead' })
  await dropChange(runtime, tx, order, change, 'lapsed')
}

/** The renter may try another card for as long as the proposal lasts. */
const reopen: Step = async (runtime, tx, order, change, payment) => {
  await requestRelease(runtime, tx, payment.id, 'The payment did not go through')
  const reopened = await updateChange(tx, change.id, {
    status: 'awaiting_payment',
    paymentId: null,
    dueAt: lapsesAt(order, change),
  })
  if (!takesDateChanges(order)) return dropChange(runtime, tx, order, reopened, 'lapsed')
  await announce(runtime, tx, order, {
    type: 'DateChangePaymentFailed',
    by: 'system',
    notice: changePaymentFailed(change),
  })
}

const STEPS: Partial<Record<Payment['status'], Step>> = {
  authorised: charge,
  captured: applyOrRefund,
  refused: reopen,
  released: reopen,
}

/** Does whatever the present status of a date change's payment calls for, any number of times. */
export const followDifference = (runtime: Runtime, { id, orderId }: Payment) =>
  withLockedOrder(runtime, orderId, async (tx, order) => {
    const change = await findChangePaidBy(tx, id)
    if (!change || change.closedAt) return
    const payment = await getPayment(tx, id)
    await STEPS[payment.status]?.(runtime, tx, order, change, payment)
  })

/** For the browser's confirmation, whose answer should show the result. Gives the order if the card was taken. */
export async function takeDifference(runtime: Runtime, payment: Payment) {
  const { db } = runtime
  await followDifference(runtime, payment)
  await carryOutMovesNow(runtime, payment.orderId)
  await followDifference(runtime, payment)

  const change = await findChangePaidBy(db, payment.id)
  if (change?.status === 'applied' || change?.status === 'charging') return requireOrder(db, payment.orderId)
  if ((await getPayment(db, payment.id)).status !== 'captured') return undefined
  throw conflict(
    'The order moved on before the new return date could apply, so this payment is being refunded',
  )
}
