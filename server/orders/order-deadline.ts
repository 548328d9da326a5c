import { lte } from 'drizzle-orm'
import type { OrderStatus } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import { earliestDue, sweepEach } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { referDispute } from './claims/dispute'
import { closeRequest } from './close-request'
import { lapseIfDue } from './date-changes/close-date-change'
import { completeOrder } from './finish-order'
import { handOver } from './handovers/hand-over'
import { remindOverdue } from './handovers/remind-overdue'
import { awaitsRulingOnSuspension, freezeForSuspension } from './operator/freeze-for-suspension'
import { isDue, lockOrder, type StoredOrder } from './order'
import { dateChanges, orders } from './tables'

type Action = (runtime: Runtime, tx: Database, order: StoredOrder) => Promise<unknown>

/** What the system does with an order whose `dueAt` has come. */
const WHEN_DUE: Partial<Record<OrderStatus, Action>> = {
  Pending: (runtime, tx, order) => closeRequest(runtime, tx, order, { action: 'expire', by: 'system' }),
  Accepted: async (runtime, tx, order) =>
    (await awaitsRulingOnSuspension(tx, order))
      ? freezeForSuspension(runtime, tx, order)
      : handOver(runtime, tx, order, 'return', { by: 'system' }),
  Returned: (runtime, tx, order) => completeOrder(runtime, tx, order, 'system'),
  Disputed: referDispute,
}

/** Every column of due times, with the order that each belongs to. */
const DUE_COLUMNS = [
  { table: orders, dueAt: orders.dueAt, orderId: orders.id },
  { table: orders, dueAt: orders.remindAt, orderId: orders.id },
  { table: dateChanges, dueAt: dateChanges.dueAt, orderId: dateChanges.orderId },
]

export const actIfDue = (runtime: Runtime, orderId: string) =>
  runtime.db.transaction(async (tx) => {
    const now = runtime.clock.now()
    const locked = await lockOrder(tx, orderId)
    await lapseIfDue(runtime, tx, locked)
    const order = isDue({ dueAt: locked.remindAt }, now) ? await remindOverdue(runtime, tx, locked) : locked
    if (isDue(order, now)) await WHEN_DUE[order.status]?.(runtime, tx, order)
  })

export const orderDeadline: Deadline = {
  name: 'order-deadline',
  async nextDue({ db }) {
    const times = await Promise.all(DUE_COLUMNS.map(({ dueAt }) => earliestDue(db, dueAt)))
    return times.filter((time) => time !== null).toSorted((a, b) => a.getTime() - b.getTime())[0] ?? null
  },
  async sweep(runtime) {
    const { db, clock, log } = runtime
    for (const { table, dueAt, orderId } of DUE_COLUMNS) {
      const due = await db.select({ orderId }).from(table).where(lte(dueAt, clock.now())).orderBy(dueAt)
      await sweepEach(log, 'a due order could not be acted on', due, (row) => actIfDue(runtime, row.orderId))
    }
  },
}
