import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm'
import type { ReportSubject } from '@/lib/admin/reports'
import type { NewReport } from '@/lib/api/contracts/reports'
import { LIMITS } from '@/lib/site/limits'
import type { Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { isShown, reviews } from '@/server/reviews/tables'
import { reports } from './tables'

type Finder = (db: Database, id: number) => Promise<{ authorId: number; excerpt: string }[]>

/** Only what the reporter could have seen, so that reporting cannot be used to find drafts or hidden reviews. */
const FINDERS: Record<ReportSubject, Finder> = {
  listing: (db, id) =>
    db
      .select({
        authorId: listings.ownerId,
        excerpt: sql<string>`concat_ws(chr(10), ${listings.name}, ${listings.description})`,
      })
      .from(listings)
      .where(and(eq(listings.id, id), isPublic)),
  review: (db, id) =>
    db
      .select({ authorId: reviews.authorId, excerpt: reviews.text })
      .from(reviews)
      .where(and(eq(reviews.id, id), isShown)),
  member: (db, id) =>
    db
      .select({ authorId: members.id, excerpt: sql<string>`''` })
      .from(members)
      .where(and(eq(members.id, id), isNotNull(members.signUpCompletedAt))),
}

export async function fileReport({ db, clock }: Runtime, reporter: Member, report: NewReport) {
  const { subject, id, reason, details } = report
  const [found] = await FINDERS[subject](db, id)
  if (!found) throw notFound(`This ${subject}`)
  if (found.authorId === reporter.id)
    throw conflict(
      subject === 'member' ? 'You cannot report yourself' : `You cannot report your own ${subject}`,
    )

  const isAnother = sql`(${reports.subject}, ${reports.subjectId}) <> (${subject}, ${id})`
  const waiting = await db.$count(
    reports,
    and(eq(reports.reporterId, reporter.id), isNull(reports.closedAt), isAnother),
  )
  if (waiting >= LIMITS.openReports)
    throw conflict(
      `You have ${LIMITS.openReports} reports waiting for our team. Send more once we have read them`,
    )

  await db
    .insert(reports)
    .values({
      ...found,
      reporterId: reporter.id,
      subject,
      subjectId: id,
      reason,
      details,
      createdAt: clock.now(),
    })
    .onConflictDoUpdate({
      target: [reports.reporterId, reports.subject, reports.subjectId],
      targetWhere: isNull(reports.closedAt),
      set: { reason, details },
    })
}
