import { sql } from 'drizzle-orm'
import { orderLines } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { groupBy } from '@/server/platform/group-by'

/** By order id. The ids travel as one array, because a rental house's year can outnumber a query's parameters. */
export async function readLines(db: Database, of: { orderId: string }[]) {
  const { orderId, listingId, name, price, quantity } = orderLines
  const lines = await db
    .select({ orderId, listingId, name, price, quantity })
    .from(orderLines)
    .where(sql`${orderId} = any(${sql.param(of.map((row) => row.orderId))}::uuid[])`)
    .orderBy(orderId, orderLines.position)
  return groupBy(lines, (line) => line.orderId)
}

export const titleOf = (lines: { name: string; quantity: number }[] = []) =>
  lines.map(({ name, quantity }) => (quantity > 1 ? `${name} × ${quantity}` : name)).join(', ')
