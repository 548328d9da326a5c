import { and, eq, not } from 'drizzle-orm'
import { getMember } from '@/server/accounts'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { refreshListingScores, refreshMemberScore } from './refresh-scores'
import { publishedReviewMail } from './review-mails'
import { isPublished, reviews } from './tables'

/** Publishes an order's hidden reviews. The caller has locked the order, so neither review can miss the other. */
export async function publishReviews(runtime: Runtime, tx: Database, orderId: string) {
  const published = await tx
    .update(reviews)
    .set({ publishedAt: runtime.clock.now() })
    .where(and(eq(reviews.orderId, orderId), not(isPublished)))
    .returning()

  // Members are locked in order of id, and before listings, so that two orders cannot deadlock.
  for (const review of published.toSorted((a, b) => a.subjectId - b.subjectId)) {
    await refreshMemberScore(tx, review.subjectId)
    const mail = publishedReviewMail(review, await getMember(tx, review.authorId))
    await notifyMember(runtime, tx, review.subjectId, mail)
  }
  if (published.some(({ authorRole }) => authorRole === 'renter')) await refreshListingScores(tx, orderId)
}
