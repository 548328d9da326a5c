import { eq } from 'drizzle-orm'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { conflict, notFound } from '@/server/platform/http/refusal'

/** For an id that the operator gave. */
export async function requireMember(db: Database, id: number) {
  const member = await findRow(db, members, eq(members.id, id))
  if (!member) throw notFound('This member')
  if (member.closedAt) throw conflict('This account is closed')
  return member
}
