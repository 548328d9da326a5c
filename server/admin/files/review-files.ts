import { and, desc, eq, or, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { CONSOLE_PAGE_SIZE } from '@/lib/admin/console'
import type { ReviewFile } from '@/lib/admin/subject-details'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { isPublished, reviews } from '@/server/reviews/tables'

const subjects = alias(members, 'subjects')

/** A review that is not yet published is hidden from the operator too, who may be its other party. */
async function listReviewFiles({ db }: Runtime, which: SQL | undefined, page = 1) {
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

  const files = rows.map(({ review, author, subject }): ReviewFile => ({
    id: review.id,
    orderId: review.orderId,
    author: nameForOperator(author),
    subject: nameForOperator(subject),
    rating: review.rating,
    text: review.text,
    takedownReason: review.takedownReason,
    createdAt: review.createdAt.toISOString(),
  }))
  return pageOf(files, await db.$count(reviews, isWanted), page, CONSOLE_PAGE_SIZE)
}

export const findReviewFile = async (runtime: Runtime, id: number) =>
  (await listReviewFiles(runtime, eq(reviews.id, id))).items[0] ?? null

/** Those that the member wrote and those about them. */
export const reviewFilesOfMember = (runtime: Runtime, memberId: number, page: number) =>
  listReviewFiles(runtime, or(eq(reviews.authorId, memberId), eq(reviews.subjectId, memberId)), page)
