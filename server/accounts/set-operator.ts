import type { Database } from '@/server/platform/database/database'
import { findMemberByEmail, updateMember } from './member'

/** Gives nothing back when no member has the address. */
export async function setOperator(db: Database, email: string, isOperator: boolean) {
  const member = await findMemberByEmail(db, email.trim().toLowerCase())
  return member && updateMember(db, member.id, { isOperator })
}
