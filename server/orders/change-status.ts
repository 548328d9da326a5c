import { addMs } from '@/lib/calendar/durations'
import { DISPUTE_PATIENCE_MS } from '@/lib/orders/claims'
import { findTransition, type OrderStatus } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce, type Happening } from './announce'
import { lapseIfOvertaken } from './date-changes/close-date-change'
import { daysOf, returnDueAt, updateOrder, type StoredOrder } from './order'
import { orderStatusChanged } from './status-changed'

export interface Move extends Omit<Happening, 'type'> {
  to: OrderStatus
}

/** When the system acts on an order that has just reached its status. Gear that is out has its own reminders. */
function deadlineOf(order: StoredOrder, now: Date) {
  if (order.status === 'Accepted') return returnDueAt(order)
  if (order.status === 'Returned') return order.claimWindowClosesAt
  if (order.status === 'Disputed') return addMs(now, DISPUTE_PATIENCE_MS)
  return null
}

/** The only way that a status changes. The caller has locked the order, and sees to its units and money. */
export async function changeStatus(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  { to, ...happening }: Move,
  changes: Partial<StoredOrder> = {},
) {
  const now = runtime.clock.now()
  if (!findTransition(order.status, to, happening.by, daysOf(order, now))) {
    throw new Error(`The lifecycle has no move from ${order.status} to ${to} by the ${happening.by}.`)
  }
  const moved = await updateOrder(tx, order.id, {
    status: to,
    movedBy: happening.by,
    dueAt: deadlineOf({ ...order, ...changes, status: to }, now),
    isCapturing: false,
    acceptanceMessage: null,
    ...changes,
  })
  await announce(runtime, tx, moved, { ...happening, type: to })
  await lapseIfOvertaken(runtime, tx, moved)
  await runtime.jobs.enqueue(tx, orderStatusChanged, { ownerId: moved.ownerId })
  return moved
}
