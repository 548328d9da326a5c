import { and, desc, eq, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { CONSOLE_PAGE_SIZE } from '@/lib/admin/console'
import type { ReportSubject } from '@/lib/admin/reports'
import type { DetailedReport } from '@/lib/admin/subject-details'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { reports } from '../tables'

const authors = alias(members, 'authors')

async function listReports({ db }: Runtime, which: SQL | undefined, page = 1) {
  const rows = await db
    .select({ report: reports, reporter: members, author: authors })
    .from(reports)
    .innerJoin(members, eq(members.id, reports.reporterId))
    .innerJoin(authors, eq(authors.id, reports.authorId))
    .where(which)
    .orderBy(desc(reports.id))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))

  const found = rows.map(({ report, reporter, author }): DetailedReport => ({
    ...report,
    reporter: nameForOperator(reporter),
    author: nameForOperator(author),
    createdAt: report.createdAt.toISOString(),
  }))
  return pageOf(found, await db.$count(reports, which), page, CONSOLE_PAGE_SIZE)
}

export const findReportDetails = async (runtime: Runtime, id: number) =>
  (await listReports(runtime, eq(reports.id, id))).items[0] ?? null

/** A member's take in those on their listings and reviews, which is how a pattern shows. */
export const listReportsOn = (runtime: Runtime, subject: ReportSubject, id: number, page: number) =>
  listReports(
    runtime,
    subject === 'member'
      ? eq(reports.authorId, id)
      : and(eq(reports.subject, subject), eq(reports.subjectId, id)),
    page,
  )
