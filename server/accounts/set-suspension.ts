import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { members } from './tables'

/** False when the member was already so. The caller sees to their logins and listings. */
export async function setSuspension(tx: Database, memberId: number, suspendedAt: Date | null) {
  const isOtherwise = (suspendedAt ? isNull : isNotNull)(members.suspendedAt)
  const changed = await tx
    .update(members)
    .set({ suspendedAt })
    .where(and(eq(members.id, memberId), isOtherwise))
    .returning({ id: members.id })
  return changed.length > 0
}
