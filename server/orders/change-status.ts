import { findTransition, type Actor, type OrderStatus } from '@/lib/order/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce } from './announce'
import { daysOf, updateOrder, type StoredOrder } from './order'

export interface Move {
  to: OrderStatus
  by: Actor
  /** The mover's own words to the other party. */
  message?: string | null
}

/** The only way that a status changes. The caller has locked the order, and sees to its units and money. */
export async function changeStatus(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  move: Move,
  changes: Partial<Pick<StoredOrder, 'dueAt' | 'acceptedAt'>> = {},
) {
  if (!findTransition(order.status, move.to, move.by, daysOf(order, runtime.clock.now()))) {
    throw new Error(`The lifecycle has no move from ${order.status} to ${move.to} by the ${move.by}.`)
  }
  const moved = await updateOrder(tx, order.id, {
    status: move.to,
    movedBy: move.by,
    dueAt: null,
    isCapturing: false,
    acceptanceMessage: null,
    ...changes,
  })
  await announce(runtime, tx, moved, move)
}
