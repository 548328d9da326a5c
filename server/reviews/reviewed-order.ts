import { addMs } from '@/lib/calendar/durations'
import { REVIEW_WINDOW_MS } from '@/lib/reviews/reviews'
import type { Member } from '@/server/accounts'
import { requireOwnOrder, roleOf } from '@/server/orders'
import type { Database } from '@/server/platform/database/database'

/** The member's place in an order of theirs. `closesAt` is null until the order is Completed. */
export async function requireReviewedOrder(db: Database, member: Member, orderId: string) {
  const order = await requireOwnOrder(db, member, orderId)
  const authorRole = roleOf(order, member)
  return {
    authorRole,
    subjectId: authorRole === 'renter' ? order.ownerId : order.renterId,
    closesAt: order.completedAt && addMs(order.completedAt, REVIEW_WINDOW_MS),
  }
}
