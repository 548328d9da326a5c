import { eq } from 'drizzle-orm'
import type { NewReview } from '@/lib/api/contracts/reviews'
import { REVIEW_WINDOW_DAYS } from '@/lib/reviews/reviews'
import type { Member } from '@/server/accounts'
import { notifyMember } from '@/server/notifications'
import { lockOrder } from '@/server/orders'
import { insertRow } from '@/server/platform/database/rows'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { showOrderReviews } from './order-reviews'
import { publishReviews } from './publish-reviews'
import { waitingReviewMail } from './review-mails'
import { requireReviewedOrder } from './reviewed-order'
import { reviews } from './tables'

/** Sending the same review again succeeds and changes nothing. */
export async function writeReview(runtime: Runtime, author: Member, orderId: string, review: NewReview) {
  await runtime.db.transaction(async (tx) => {
    const { closesAt, authorRole, subjectId } = await requireReviewedOrder(tx, author, orderId)
    if (!closesAt) throw conflict('Reviews open when the rental is completed')
    await lockOrder(tx, orderId)

    const written = await tx.select().from(reviews).where(eq(reviews.orderId, orderId))
    const mine = written.find(({ authorId }) => authorId === author.id)
    if (mine?.rating === review.rating && mine.text === review.text) return
    if (mine) throw conflict('You have already reviewed this rental')

    const now = runtime.clock.now()
    if (now >= closesAt)
      throw conflict(`Reviews close ${REVIEW_WINDOW_DAYS} days after a rental is completed`)
    const row = { ...review, orderId, authorId: author.id, authorRole, subjectId }
    const stored = await insertRow(tx, reviews, { ...row, createdAt: now, dueAt: closesAt })

    if (written.length > 0) await publishReviews(runtime, tx, orderId)
    else await notifyMember(runtime, tx, subjectId, waitingReviewMail(stored, author))
  })
  return showOrderReviews(runtime, author, orderId)
}
