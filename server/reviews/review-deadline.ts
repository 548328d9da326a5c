import { and, isNull, lte, min } from 'drizzle-orm'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Deadline } from '@/server/platform/jobs/job'
import { publishReviews } from './publish-reviews'
import { lockReviewsOf } from './reviewed-order'
import { reviews } from './tables'

const isHidden = isNull(reviews.publishedAt)

/** Publishes a review that the other party never answered. */
export const reviewDeadline: Deadline = {
  name: 'review-deadline',
  nextDue: async ({ db }) =>
    onlyRow(
      await db
        .select({ at: min(reviews.dueAt) })
        .from(reviews)
        .where(isHidden),
    ).at,
  async sweep(runtime) {
    const due = await runtime.db
      .select({ orderId: reviews.orderId })
      .from(reviews)
      .where(and(isHidden, lte(reviews.dueAt, runtime.clock.now())))
      .orderBy(reviews.dueAt)
    for (const { orderId } of due) {
      await runtime.db.transaction(async (tx) => {
        await lockReviewsOf(tx, orderId)
        await publishReviews(runtime, tx, orderId)
      })
    }
  },
}
