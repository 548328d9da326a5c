import { eq, isNotNull, isNull, sql } from 'drizzle-orm'
import { accountDayOf } from '@/lib/accounts/trust'
import { formatDay } from '@/lib/calendar/format-day'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { conflict } from '@/server/platform/http/refusal'
import type { MailContent } from '@/server/platform/mail/mail-content'
import { queueMail } from '@/server/platform/mail/queue-mail'
import type { Runtime } from '@/server/platform/runtime'
import { updateMember, type Member } from './member'
import { refuseTaken } from './refuse-taken'
import { members } from './tables'

/** Any number that no other advisory lock uses. */
const ADDRESS_LOCKS = 7302

/** Sign-ups for one address take turns. Take this after any member's lock. */
export async function lockAddress(tx: Database, email: string) {
  await tx.execute(sql`select pg_advisory_xact_lock(${ADDRESS_LOCKS}::int, hashtext(${email}))`)
}

/** The one account that has proven the address. */
export const findHolder = (db: Database, email: string) =>
  findRow(db, members, eq(members.email, email), isNotNull(members.emailVerifiedAt))

/** Every account that gives the address: its holder, then those that finished signing up, and the oldest first. */
export const accountsAt = (db: Database, email: string): Promise<Member[]> =>
  db
    .select()
    .from(members)
    .where(eq(members.email, email))
    .orderBy(isNull(members.emailVerifiedAt), isNull(members.signUpCompletedAt), members.id)

/** Only someone who has shown that they read the address gets this far, so the refusal tells no stranger anything. */
export const proveAddress = (db: Database, memberId: number, email: string, now: Date) =>
  updateMember(db, memberId, { email, emailVerifiedAt: now }).catch(
    refuseTaken(conflict('Another account already uses this e-mail address')),
  )

/** Lets the reader of an address tell an account of their own from a stranger's. */
function describeUnproven({ createdAt, firstName }: Member) {
  const made = `made on ${formatDay(accountDayOf(createdAt))}${firstName && ` in the name of ${firstName}`}`
  return `This is about a ${BRAND_NAME} account that was ${made} and has not confirmed this address. If you did not make it, ignore this message: it has no way into any account of yours.`
}

/** An address that the member has not proven may be read by someone else, who must not take the news for their own. */
export function mailMember(runtime: Runtime, tx: Database, member: Member, content: MailContent) {
  const paragraphs = [...content.paragraphs, ...(member.emailVerifiedAt ? [] : [describeUnproven(member)])]
  return queueMail(runtime, tx, member.email, { ...content, paragraphs })
}
