import type { OrderStatus, Party } from '@/lib/orders/lifecycle'
import { formatCents } from '@/lib/pricing/money'
import type { Member } from '@/server/accounts'
import { carryOutMovesNow } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from './act-on-order'
import { cancellationOf } from './cancel-order'
import { followRequestPayment } from './follow-request-payment'
import { openActions } from './open-actions'
import { hasSaidAllIsWell, type StoredOrder } from './order'
import { getOrder } from './read-orders'

const CLOSED_REASONS: Partial<Record<OrderStatus, string>> = {
  Declined: 'This request has already been declined',
  Expired: 'This request has expired',
  Canceled: 'This order has already been cancelled',
  Completed: 'This rental is already complete',
  Disputed: 'This order is frozen until its dispute is settled',
}

function isRepeat(order: StoredOrder, to: OrderStatus, by: Party) {
  if (order.isCapturing) return to === 'Accepted' && by === 'owner'
  if (to === 'Completed') return order.status !== 'Disputed' && hasSaidAllIsWell(order, by)
  return order.status === to && order.statusChangedBy === by
}

function whyNot({ isCapturing, status }: StoredOrder, to: OrderStatus) {
  if (isCapturing) return 'The owner has accepted and the card is being charged. Try again shortly'
  const closed = CLOSED_REASONS[status]
  if (closed) return closed
  if (to === 'Disputed') return 'To report a problem, make a claim'
  if (status !== 'Accepted') return 'You cannot do that with this order now'
  if (to === 'Canceled') return 'From the pickup day on, ask the owner to cancel, or make a claim'
  if (to === 'PickedUp') return 'The pickup can be confirmed from the pickup day on'
  return to === 'Returned' ? 'Confirm the pickup first' : 'This order has already been accepted'
}

async function requireSameRefund(tx: Database, order: StoredOrder, by: Party, now: Date, shown: number) {
  const cancellation = await cancellationOf(tx, order, by, now)
  if (cancellation.refund === shown) return
  const refund = formatCents(cancellation.refund, order.currency)
  throw conflict(`The refund is now ${refund}. Check it before you cancel`, cancellation)
}

/** The wire names the status that is wanted. Only one of a party's open actions leads to it. */
export async function takeAction(
  runtime: Runtime,
  member: Member,
  orderId: string,
  { status: to, message, refund }: { status: OrderStatus; message?: string; refund?: number },
) {
  const { id, paymentId } = await actOnOrder(runtime, member, orderId, async (tx, order, by) => {
    if (isRepeat(order, to, by)) return order
    const now = runtime.clock.now()
    const open = openActions(order, by, now).find((transition) => transition.to === to)
    if (!open) throw conflict(whyNot(order, to))
    if (to === 'Canceled' && refund !== undefined) await requireSameRefund(tx, order, by, now, refund)
    await open.perform(runtime, tx, order, { action: open.action, by, message: message || null })
    return order
  })

  if (to === 'Accepted') {
    await carryOutMovesNow(runtime, id)
    await followRequestPayment(runtime, paymentId)
  }
  const order = await getOrder(runtime, member, id)
  if (to === 'Accepted' && order.status === 'Canceled') {
    throw conflict("The renter's card could not be charged, so the request has been cancelled")
  }
  return order
}
