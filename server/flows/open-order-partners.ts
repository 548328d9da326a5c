import { and, eq, inArray, or } from 'drizzle-orm'
import { STILL_OPEN } from '@/lib/orders/statuses'
import type { OpenOrderPartners } from '@/server/messaging'
import { orders } from '@/server/orders/tables'

export const openOrderPartners: OpenOrderPartners = async (db, memberId) => {
  const open = await db
    .selectDistinct({ renterId: orders.renterId, ownerId: orders.ownerId })
    .from(orders)
    .where(
      and(
        or(eq(orders.renterId, memberId), eq(orders.ownerId, memberId)),
        inArray(orders.status, STILL_OPEN),
      ),
    )
  return open.map(({ renterId, ownerId }) => (renterId === memberId ? ownerId : renterId))
}
