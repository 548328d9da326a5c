import type { OrderStatus } from '@/lib/order/lifecycle'
import type { Member } from '@/server/accounts'
import { carryOutMovesNow } from '@/server/payments'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import type { Move } from './change-status'
import { followPayment } from './follow-payment'
import { openMoves } from './open-moves'
import { lockOrder, requireOwnOrder, roleOf, type StoredOrder } from './order'
import { actIfDue, isDue } from './order-deadline'
import { getOrder } from './read-orders'

const CLOSED_REASONS: Partial<Record<OrderStatus, string>> = {
  Declined: 'This request has already been declined',
  Expired: 'This request has expired',
  Canceled: 'This order has already been cancelled',
  Accepted: 'This order has already been accepted',
}

function isRepeat(order: StoredOrder, { to, by }: Move) {
  if (order.isCapturing) return to === 'Accepted' && by === 'owner'
  return order.status === to && order.movedBy === by
}

function whyNot({ isCapturing, status }: StoredOrder) {
  if (isCapturing) return 'The owner has accepted and the card is being charged. Try again shortly'
  return CLOSED_REASONS[status] ?? 'You cannot do that with this order now'
}

export async function moveOrder(
  runtime: Runtime,
  member: Member,
  orderId: string,
  { status, message }: { status: OrderStatus; message?: string },
) {
  const { db, clock } = runtime
  const found = await requireOwnOrder(db, member, orderId)
  // A deadline takes effect at its time, not when the sweep gets to it.
  if (isDue(found, clock.now())) await actIfDue(runtime, found.id)

  const move = { to: status, by: roleOf(found, member), message: message || null }
  await db.transaction(async (tx) => {
    const order = await lockOrder(tx, found.id)
    if (isRepeat(order, move)) return
    const open = openMoves(order, move.by, clock.now()).find(({ to }) => to === status)
    if (!open) throw conflict(whyNot(order))
    await open.perform(runtime, tx, order, move)
  })

  if (status === 'Accepted') {
    await carryOutMovesNow(runtime, found.id)
    await followPayment(runtime, found.paymentId)
  }
  const order = await getOrder(runtime, member, found.id)
  if (status === 'Accepted' && order.status === 'Canceled') {
    throw conflict("The renter's card could not be charged, so the request has been cancelled")
  }
  return order
}
