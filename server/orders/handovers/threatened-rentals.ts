import { and, eq, gt, inArray, ne } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Database } from '@/server/platform/database/database'
import { orderLines, orders } from '../tables'

/** For each of these overdue orders, the next rental or request that needs one of its listings. */
export async function findThreatenedRentals(db: Database, overdueIds: string[], now: Date) {
  if (overdueIds.length === 0) return []
  const overdueLine = alias(orderLines, 'overdue_line')
  return db
    .selectDistinctOn([overdueLine.orderId], {
      overdueId: overdueLine.orderId,
      orderId: orders.id,
      startDay: orders.startDay,
      listingName: orderLines.name,
    })
    .from(overdueLine)
    .innerJoin(
      orderLines,
      and(eq(orderLines.listingId, overdueLine.listingId), ne(orderLines.orderId, overdueLine.orderId)),
    )
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        inArray(overdueLine.orderId, overdueIds),
        inArray(orders.status, ['Pending', 'Accepted']),
        gt(orders.dueAt, now),
      ),
    )
    .orderBy(overdueLine.orderId, orders.startDay, orders.number)
}

export type ThreatenedRental = Awaited<ReturnType<typeof findThreatenedRentals>>[number]
