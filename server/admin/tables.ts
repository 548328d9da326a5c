import { isNull, sql } from 'drizzle-orm'
import { index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { REPORT_REASONS, REPORT_SUBJECTS } from '@/lib/admin/reports'
import { memberId } from '@/server/accounts/tables'
import { instant, serialId } from '@/server/platform/database/columns'

export const reports = pgTable(
  'reports',
  {
    id: serialId(),
    reporterId: memberId('reporter_id').notNull(),
    subject: text('subject', { enum: REPORT_SUBJECTS }).notNull(),
    /** No foreign key: deleting a listing does not make the report on it go away. */
    subjectId: integer('subject_id').notNull(),
    /** The listing's owner, the review's author or the member. */
    authorId: memberId('author_id').notNull(),
    /** The listing's or review's words when it was reported, since a listing can be edited afterwards. */
    excerpt: text('excerpt').notNull(),
    reason: text('reason', { enum: REPORT_REASONS }).notNull(),
    details: text('details').notNull(),
    createdAt: instant('created_at').notNull(),
    closedAt: instant('closed_at'),
    outcome: text('outcome', { enum: ['upheld', 'dismissed'] }),
  },
  (table) => [
    index().on(table.authorId),
    index().on(table.subject, table.subjectId),
    index().on(table.createdAt).where(isNull(table.closedAt)),
    uniqueIndex('reports_one_open_per_reporter')
      .on(table.reporterId, table.subject, table.subjectId)
      .where(sql`${table.closedAt} is null`),
  ],
)
