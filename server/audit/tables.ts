import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { AUDIT_SUBJECTS } from '@/lib/audit/audit'
import { memberId } from '@/server/accounts/tables'
import { instant, serialId } from '@/server/platform/database/columns'

/** What operators did. A row is never changed or removed. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: serialId(),
    operatorId: memberId('operator_id').notNull(),
    action: text('action').notNull(),
    subjectType: text('subject_type', { enum: AUDIT_SUBJECTS }).notNull(),
    /** No foreign key: the entry outlives its subject. */
    subjectId: text('subject_id').notNull(),
    subjectLabel: text('subject_label').notNull(),
    detail: text('detail'),
    at: instant('at').notNull(),
  },
  (table) => [index().on(table.subjectType, table.subjectId, table.id)],
)
