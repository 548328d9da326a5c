import { and, eq, or } from 'drizzle-orm'
import { addMs } from '@/lib/calendar/durations'
import { REVIEW_WINDOW_MS } from '@/lib/reviews/reviews'
import type { Member } from '@/server/accounts'
import { orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'

/** The two parties' reviews and the deadline take turns, so neither review can miss the other. */
export const lockReviewsOf = (tx: Database, orderId: string) =>
  tx.select({ id: orders.id }).from(orders).where(eq(orders.id, orderId)).for('no key update')

/** The member's place in an order of theirs. `closesAt` is null until the order is Completed. */
export async function requireReviewedOrder(db: Database, member: Member, orderId: string) {
  const [order] = await db
    .select({ renterId: orders.renterId, ownerId: orders.ownerId, completedAt: orders.completedAt })
    .from(orders)
    .where(and(eq(orders.id, orderId), or(eq(orders.renterId, member.id), eq(orders.ownerId, member.id))))
  if (!order) throw notFound('This order')

  const isRenter = order.renterId === member.id
  return {
    authorRole: isRenter ? ('renter' as const) : ('owner' as const),
    subjectId: isRenter ? order.ownerId : order.renterId,
    closesAt: order.completedAt && addMs(order.completedAt, REVIEW_WINDOW_MS),
  }
}
