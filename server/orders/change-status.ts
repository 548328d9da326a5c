import { addMs } from '@/lib/calendar/durations'
import { DISPUTE_PATIENCE_MS } from '@/lib/orders/claims'
import { transitionsOpenTo, type OrderAction, type OrderStatus } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce, type Happening } from './announce'
import { lapseIfOvertaken } from './date-changes/close-date-change'
import { daysOf, returnDueAt, updateOrder, type StoredOrder } from './order'
import { orderStatusChanged } from './status-changed'

export interface TakenAction extends Omit<Happening, 'type'> {
  action: OrderAction
  /** Only for resuming, the one action that can lead to several statuses. */
  to?: OrderStatus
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
  { action, to, ...happening }: TakenAction,
  changes: Partial<StoredOrder> = {},
) {
  const now = runtime.clock.now()
  const { by } = happening
  const status = transitionsOpenTo(by, order.status, daysOf(order, now)).find(
    (row) => row.action === action && (!to || row.to === to),
  )?.to
  if (!status) throw new Error(`The lifecycle has no "${action}" from ${order.status} by the ${by}.`)

  const changed = await updateOrder(tx, order.id, {
    status,
    statusChangedBy: by,
    dueAt: deadlineOf({ ...order, ...changes, status }, now),
    isCapturing: false,
    acceptanceMessage: null,
    ...changes,
  })
  await announce(runtime, tx, changed, { ...happening, type: status })
  await lapseIfOvertaken(runtime, tx, changed)
  await runtime.jobs.enqueue(tx, orderStatusChanged, { ownerId: changed.ownerId })
  return changed
}
