import { eq } from 'drizzle-orm'
import type { OrderReviewState } from '@/lib/api/contracts/reviews'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { presentReview, selectReviews } from './read-reviews'
import { requireReviewedOrder } from './reviewed-order'
import { reviews } from './tables'

export async function showOrderReviews(
  { db, clock }: Runtime,
  member: Member,
  orderId: string,
): Promise<OrderReviewState> {
  const { closesAt } = await requireReviewedOrder(db, member, orderId)
  const rows = await selectReviews(db, eq(reviews.orderId, orderId))
  const mine = rows.find(({ author }) => author.id === member.id)
  const theirs = rows.find(({ author }) => author.id !== member.id)
  return {
    is_open: closesAt !== null && clock.now() < closesAt,
    closes_at: closesAt?.toISOString() ?? null,
    mine: mine ? presentReview(mine) : null,
    theirs: theirs?.review.publishedAt && !theirs.review.takedownReason ? presentReview(theirs) : null,
    is_theirs_written: theirs !== undefined,
    takedown_reason: mine?.review.takedownReason ?? undefined,
    is_theirs_taken_down: theirs?.review.takedownReason ? true : undefined,
  }
}
