import { and, desc, eq, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { CONSOLE_PAGE_SIZE } from '@/lib/admin/console'
import type { ReportSubject } from '@/lib/admin/reports'
import type { ReportFile } from '@/lib/admin/subject-details'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { reports } from '../tables'

const authors = alias(members, 'authors')

async function listReportFiles({ db }: Runtime, which: SQL | undefined, page = 1) {
  const rows = await db
    .select({ report: reports, reporter: members, author: authors })
    .from(reports)
    .innerJoin(members, eq(members.id, reports.reporterId))
    .innerJoin(authors, eq(authors.id, reports.authorId))
    .where(which)
    .orderBy(desc(reports.id))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))

  const files = rows.map(({ report, reporter, author }): ReportFile => ({
    ...report,
    reporter: nameForOperator(reporter),
    author: nameForOperator(author),
    createdAt: report.createdAt.toISOString(),
  }))
  return pageOf(files, await db.$count(reports, which), page, CONSOLE_PAGE_SIZE)
}

export const findReportFile = async (runtime: Runtime, id: number) =>
  (await listReportFiles(runtime, eq(reports.id, id))).items[0] ?? null

/** A member's take in those on their listings and reviews, which is how a pattern shows. */
export const reportFilesOn = (runtime: Runtime, subject: ReportSubject, id: number, page: number) =>
  listReportFiles(
    runtime,
    subject === 'member'
      ? eq(reports.authorId, id)
      : and(eq(reports.subject, subject), eq(reports.subjectId, id)),
    page,
  )
