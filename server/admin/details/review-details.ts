import { and, desc, eq, or, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { CONSOLE_PAGE_SIZE } from '@/lib/admin/console'
import type { DetailedReview } from '@/lib/admin/subject-details'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { isPublished, reviews } from '@/server/reviews/tables'

const subjects = alias(members, 'subjects')

/** A review that is not yet published is hidden from the operator too, who may be its other party. */
async function listReviews({ db }: Runtime, which: SQL | undefined, page = 1) {
  const isWanted = and(isPublished, which)
  const rows = await db
    .select({ review: reviews, author: members, subject: subjects })
    .from(reviews)
    .innerJoin(members, eq(members.id, reviews.authorId))
    .innerJoin(subjects, eq(subjects.id, reviews.subjectId))
    .where(isWanted)
    .orderBy(desc(reviews.id))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))

  const found = rows.map(({ review, author, subject }): DetailedReview => ({
    id: review.id,
    orderId: review.orderId,
    author: nameForOperator(author),
    subject: nameForOperator(subject),
    rating: review.rating,
    text: review.text,
    takedownReason: review.takedownReason,
    createdAt: review.createdAt.toISOString(),
  }))
  return pageOf(found, await db.$count(reviews, isWanted), page, CONSOLE_PAGE_SIZE)
}

export const findReviewDetails = async (runtime: Runtime, id: number) =>
  (await listReviews(runtime, eq(reviews.id, id))).items[0] ?? null

/** Those that the member wrote and those about them. */
export const listReviewsOfMember = (runtime: Runtime, memberId: number, page: number) =>
  listReviews(runtime, or(eq(reviews.authorId, memberId), eq(reviews.subjectId, memberId)), page)
