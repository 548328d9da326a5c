import { lte, min } from 'drizzle-orm'
import type { OrderStatus } from '@/lib/order/lifecycle'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { closeRequest } from './close-request'
import { lockOrder, type StoredOrder } from './order'
import { orders } from './tables'

type Action = (runtime: Runtime, tx: Database, order: StoredOrder) => Promise<void>

/** What the system does with an order whose `dueAt` has come. */
const WHEN_DUE: Partial<Record<OrderStatus, Action>> = {
  Pending: (runtime, tx, order) => closeRequest(runtime, tx, order, { to: 'Expired', by: 'system' }),
}

export const isDue = ({ dueAt }: StoredOrder, now: Date) => dueAt !== null && dueAt <= now

export const actIfDue = (runtime: Runtime, orderId: string) =>
  runtime.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId)
    if (isDue(order, runtime.clock.now())) await WHEN_DUE[order.status]?.(runtime, tx, order)
  })

export const orderDeadline: Deadline = {
  name: 'order-deadline',
  nextDue: async ({ db }) => onlyRow(await db.select({ at: min(orders.dueAt) }).from(orders)).at,
  async sweep(runtime) {
    const { db, clock, log } = runtime
    const due = await db
      .select({ id: orders.id })
      .from(orders)
      .where(lte(orders.dueAt, clock.now()))
      .orderBy(orders.dueAt)
    for (const { id } of due) {
      // One order's fault must not hold up those behind it.
      await actIfDue(runtime, id).catch((error: unknown) =>
        log.error({ err: error, orderId: id }, 'a due order could not be moved'),
      )
    }
  },
}
