import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { refreshListingScores, refreshMemberScore } from './refresh-scores'
import { reviews } from './tables'

/** Takes a review down, or with null restores it, and recounts its scores. False when it was already so. */
export async function setReviewTakedown(tx: Database, id: number, takedownReason: string | null) {
  const isOtherwise = (takedownReason ? isNull : isNotNull)(reviews.takedownReason)
  const [review] = await tx
    .update(reviews)
    .set({ takedownReason })
    .where(and(eq(reviews.id, id), isOtherwise))
    .returning()
  if (!review) return false

  await refreshMemberScore(tx, review.subjectId)
  if (review.authorRole === 'renter') await refreshListingScores(tx, review.orderId)
  return true
}
