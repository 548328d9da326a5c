import { eq } from 'drizzle-orm'
import { ACCOUNT_STATUS, type AccountStatus } from '@/lib/accounts/account-rules'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { members } from './tables'

export type Member = typeof members.$inferSelect

export function accountStatus(member: Member): AccountStatus {
  if (!member.signUpCompletedAt) return ACCOUNT_STATUS.incomplete
  return member.identityVerifiedAt ? ACCOUNT_STATUS.verified : ACCOUNT_STATUS.complete
}

export const isStudent = ({ studentUntil }: Pick<Member, 'studentUntil'>, now: Date) =>
  studentUntil !== null && studentUntil > now

/** For an id that came from a foreign key. */
export const getMember = async (db: Database, id: number): Promise<Member> =>
  onlyRow(await db.select().from(members).where(eq(members.id, id)))

export const updateMember = async (db: Database, id: number, changes: Partial<Member>): Promise<Member> =>
  onlyRow(await db.update(members).set(changes).where(eq(members.id, id)).returning())

export const listOperators = (db: Database): Promise<Member[]> =>
  db.select().from(members).where(eq(members.isOperator, true))

/** Makes work on one member take turns. Rows that only refer to the member can still be written. */
export async function lockMember(tx: Database, id: number) {
  await tx.select({ id: members.id }).from(members).where(eq(members.id, id)).for('no key update')
}

/** For the operator, and for the other party once an order is accepted. Anyone else gets `publicName`. */
export const fullName = ({ firstName, lastName }: Pick<Member, 'firstName' | 'lastName'>) =>
  `${firstName} ${lastName}`.trim()
