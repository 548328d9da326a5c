import { and, eq, isNull } from 'drizzle-orm'
import { REPORT_REASON_LABELS } from '@/lib/admin/reports'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { nameForOperator } from '@/server/accounts'
import { identityReferrals, members } from '@/server/accounts/tables'
import { contactMessages } from '@/server/content/tables'
import type { Database } from '@/server/platform/database/database'
import { reports } from '../tables'
import type { Source } from './source'

export const reportSource: Source = {
  count: (db) => db.$count(reports, isNull(reports.closedAt)),
  async oldest(db, limit) {
    const rows = await db
      .select({ report: reports, author: members })
      .from(reports)
      .innerJoin(members, eq(members.id, reports.authorId))
      .where(isNull(reports.closedAt))
      .orderBy(reports.createdAt, reports.id)
      .limit(limit)
    return rows.map(({ report: { id, subject, reason, details, createdAt }, author }) => ({
      kind: 'report',
      id: String(id),
      title: nameForOperator(author).name + (subject === 'member' ? '' : `’s ${subject}`),
      summary: REPORT_REASON_LABELS[reason] + (details ? `: “${details}”` : '.'),
      since: createdAt.toISOString(),
      path: adminRoutes.report(id),
    }))
  },
}

/** Only a member's latest check counts, and only until they pass one. */
export const waitingChecks = (db: Database, memberId?: number) =>
  db
    .select({
      id: members.id,
      firstName: members.firstName,
      lastName: members.lastName,
      checkId: identityReferrals.checkId,
      problem: identityReferrals.problem,
      since: identityReferrals.createdAt,
    })
    .from(identityReferrals)
    .innerJoin(members, eq(members.id, identityReferrals.memberId))
    .where(
      and(
        isNull(identityReferrals.closedAt),
        eq(members.identityCheckId, identityReferrals.checkId),
        isNull(members.identityVerifiedAt),
        isNull(members.closedAt),
        memberId === undefined ? undefined : eq(members.id, memberId),
      ),
    )

export const identitySource: Source = {
  count: (db) => db.$count(waitingChecks(db).as('checks')),
  async oldest(db, limit) {
    const rows = await waitingChecks(db).orderBy(identityReferrals.createdAt, members.id).limit(limit)
    return rows.map(({ problem, since, ...member }) => ({
      kind: 'identity',
      id: String(member.id),
      title: nameForOperator(member).name,
      summary: problem,
      since: since.toISOString(),
      path: adminRoutes.member(member.id),
    }))
  },
}

export const enquirySource: Source = {
  count: (db) => db.$count(contactMessages, isNull(contactMessages.handledAt)),
  async oldest(db, limit) {
    const rows = await db
      .select()
      .from(contactMessages)
      .where(isNull(contactMessages.handledAt))
      .orderBy(contactMessages.createdAt, contactMessages.id)
      .limit(limit)
    return rows.map(({ id, name, email, message, createdAt }) => ({
      kind: 'enquiry',
      id: String(id),
      title: name,
      summary: message,
      since: createdAt.toISOString(),
      email,
    }))
  },
}
