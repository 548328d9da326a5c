import { and, eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { setReviewTakedown } from '@/server/reviews'
import { isPublished, reviews } from '@/server/reviews/tables'
import { upholdReports } from './close-reports'
import { reviewRestoredMail, reviewTakenDownMail } from './mails'

async function requireOthersReview(db: Database, operator: Member, id: number) {
  const [review] = await db
    .select()
    .from(reviews)
    .where(and(eq(reviews.id, id), isPublished))
  if (!review) throw notFound('This review')
  if ([review.authorId, review.subjectId].includes(operator.id))
    throw conflict('A review of your own order is for another operator to judge')
  return review
}

export const takeDownReview = (runtime: Runtime, operator: Member, id: number, reason: string) =>
  runtime.db.transaction(async (tx) => {
    const { authorId } = await requireOthersReview(tx, operator, id)
    if (!(await setReviewTakedown(tx, id, reason))) throw conflict('This review is already taken down')

    await upholdReports(runtime, tx, 'review', id)
    await notifyMember(runtime, tx, authorId, reviewTakenDownMail(reason))
    await recordAction(runtime, tx, operator, {
      action: 'Took down a review',
      subject: { type: 'review', id },
      detail: reason,
    })
  })

export const restoreReview = (runtime: Runtime, operator: Member, id: number, note?: string) =>
  runtime.db.transaction(async (tx) => {
    const { authorId } = await requireOthersReview(tx, operator, id)
    if (!(await setReviewTakedown(tx, id, null))) throw conflict('This review is not taken down')

    await notifyMember(runtime, tx, authorId, reviewRestoredMail())
    await recordAction(runtime, tx, operator, {
      action: 'Restored a review',
      subject: { type: 'review', id },
      detail: note,
    })
  })
