import { and, desc, eq, inArray } from 'drizzle-orm'
import { CONSOLE_PAGE_SIZE } from '@/lib/admin/console'
import type { AuditEntry } from '@/lib/api/contracts/console'
import type { AuditSubject } from '@/lib/audit/audit'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { auditEntries } from './tables'

interface Wanted {
  filter?: AuditSubject
  /** With `filter`, gives one subject's history. */
  subjectId?: string | number
  page?: number
}

/** What is done about an order's money is recorded as a payment, under the order's id. */
const typesInHistoryOf = (type: AuditSubject): AuditSubject[] =>
  type === 'order' ? [type, 'payment'] : [type]

export async function listActions({ db }: Runtime, { filter, subjectId, page = 1 }: Wanted) {
  const isWanted = and(
    filter &&
      inArray(auditEntries.subjectType, subjectId === undefined ? [filter] : typesInHistoryOf(filter)),
    subjectId === undefined ? undefined : eq(auditEntries.subjectId, String(subjectId)),
  )
  const rows = await db
    .select({ entry: auditEntries, operator: members })
    .from(auditEntries)
    .innerJoin(members, eq(members.id, auditEntries.operatorId))
    .where(isWanted)
    .orderBy(desc(auditEntries.id))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))

  const entries = rows.map(({ entry, operator }): AuditEntry => ({
    id: entry.id,
    at: entry.at.toISOString(),
    operator: nameForOperator(operator),
    action: entry.action,
    subject: { type: entry.subjectType, id: entry.subjectId, label: entry.subjectLabel },
    detail: entry.detail,
  }))
  return pageOf(entries, await db.$count(auditEntries, isWanted), page, CONSOLE_PAGE_SIZE)
}
