import { and, eq, inArray } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import { toWireDates } from '@/lib/calendar/day'
import { shareOut } from '@/lib/orders/settlement'
import { UNDER_WAY } from '@/lib/orders/statuses'
import { orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { readLines, titleOf } from './read-lines'
import { accountColumns } from './read-payouts'

const ORDERS_SHOWN = 5

/** What accepted orders will pay if they finish as they stand, less what claims have paid already. */
export async function readUpcoming(db: Database, ownerId: number) {
  const { id: orderId, status, startDay: start, endDay: end } = orders
  const rows = await db
    .select({ orderId, status, start, end, account: accountColumns })
    .from(orders)
    .where(and(eq(orders.ownerId, ownerId), inArray(status, UNDER_WAY)))
    .orderBy(end, orders.number)
  const open = rows.map(({ account, ...order }) => ({
    ...order,
    amount: shareOut(account, 'completed').owner - account.sentToOwnerCents,
  }))

  const soonest = open.slice(0, ORDERS_SHOWN)
  const lines = await readLines(db, soonest)
  return {
    upcoming: sumOf(open, ({ amount }) => amount),
    upcoming_count: open.length,
    upcoming_orders: soonest.map((order) => ({
      ...toWireDates(order),
      order_id: order.orderId,
      title: titleOf(lines.get(order.orderId)),
      status: order.status,
      amount: order.amount,
    })),
  }
}
