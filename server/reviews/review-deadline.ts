import { and, isNull, lte } from 'drizzle-orm'
import { lockOrder } from '@/server/orders'
import { earliestDue, sweepEach } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import { publishReviews } from './publish-reviews'
import { reviews } from './tables'

const isHidden = isNull(reviews.publishedAt)

/** Publishes a review that the other party never answered. */
export const reviewDeadline: Deadline = {
  name: 'review-deadline',
  nextDue: ({ db }) => earliestDue(db, reviews.dueAt, isHidden),
  async sweep(runtime) {
    const due = await runtime.db
      .select({ orderId: reviews.orderId })
      .from(reviews)
      .where(and(isHidden, lte(reviews.dueAt, runtime.clock.now())))
      .orderBy(reviews.dueAt)
    await sweepEach(runtime.log, 'a review could not be published', due, ({ orderId }) =>
      runtime.db.transaction(async (tx) => {
        await lockOrder(tx, orderId)
        await publishReviews(runtime, tx, orderId)
      }),
    )
  },
}
