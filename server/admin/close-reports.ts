import { and, eq, isNull, type SQL } from 'drizzle-orm'
import type { ReportSubject } from '@/lib/admin/reports'
import { auditedAction } from '@/server/audit'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { reportOutcomeMail } from './mails'
import { reports } from './tables'

async function closeReports(
  runtime: Runtime,
  tx: Database,
  which: SQL | undefined,
  outcome: 'upheld' | 'dismissed',
) {
  const closed = await tx
    .update(reports)
    .set({ closedAt: runtime.clock.now(), outcome })
    .where(and(which, isNull(reports.closedAt)))
    .returning()
  for (const { reporterId, subject } of closed)
    await notifyMember(runtime, tx, reporterId, reportOutcomeMail(subject, outcome))
  return closed
}

/** Acting on something answers every report on it. */
export const upholdReports = (runtime: Runtime, tx: Database, subject: ReportSubject, id: number) =>
  closeReports(runtime, tx, and(eq(reports.subject, subject), eq(reports.subjectId, id)), 'upheld')

export const dismissReport = auditedAction('report', async (runtime, tx, { id }) => {
  const [report] = await closeReports(runtime, tx, eq(reports.id, id), 'dismissed')
  if (!report) throw notFound('This open report')
  return { action: `Dismissed a report on a ${report.subject}` }
})
