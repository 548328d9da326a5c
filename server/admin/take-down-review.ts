import { eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { auditedAction } from '@/server/audit'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { conflict, notFound } from '@/server/platform/http/refusal'
import { setReviewTakedown } from '@/server/reviews'
import { isPublished, reviews } from '@/server/reviews/tables'
import { upholdReports } from './close-reports'
import { reviewRestoredMail, reviewTakenDownMail } from './mails'

async function requireOthersReview(db: Database, operator: Member, id: number) {
  const review = await findRow(db, reviews, eq(reviews.id, id), isPublished)
  if (!review) throw notFound('This review')
  if ([review.authorId, review.subjectId].includes(operator.id))
    throw conflict('A review of your own order is for another operator to judge')
  return review
}

export const takeDownReview = auditedAction<string>(
  'review',
  async (runtime, tx, { operator, id, message }) => {
    const { authorId } = await requireOthersReview(tx, operator, id)
    if (!(await setReviewTakedown(tx, id, message))) throw conflict('This review is already taken down')

    await upholdReports(runtime, tx, 'review', id)
    await notifyMember(runtime, tx, authorId, reviewTakenDownMail(message))
    return { action: 'Took down a review' }
  },
)

export const restoreReview = auditedAction('review', async (runtime, tx, { operator, id }) => {
  const { authorId } = await requireOthersReview(tx, operator, id)
  if (!(await setReviewTakedown(tx, id, null))) throw conflict('This review is not taken down')

  await notifyMember(runtime, tx, authorId, reviewRestoredMail())
  return { action: 'Restored a review' }
})
