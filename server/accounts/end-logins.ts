import { and, eq, ne, type SQL } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { closeSockets } from '@/server/platform/realtime'
import type { Runtime } from '@/server/platform/runtime'
import { logins } from './tables'

async function endWhere(runtime: Runtime, tx: Database, memberId: number, which?: SQL) {
  const ended = await tx
    .delete(logins)
    .where(and(eq(logins.memberId, memberId), which))
    .returning({ id: logins.id })
  const ids = ended.map(({ id }) => id)
  await closeSockets(runtime, tx, memberId, ids)
  return ids.length
}

/** Ends all of a member's logins, or all but one, and closes their sockets. */
export async function endLogins(
  runtime: Runtime,
  tx: Database,
  memberId: number,
  { except }: { except?: number } = {},
) {
  await endWhere(runtime, tx, memberId, except === undefined ? undefined : ne(logins.id, except))
}

/** False when the member has no such login. */
export const endLogin = async (runtime: Runtime, memberId: number, loginId: number) =>
  (await runtime.db.transaction((tx) => endWhere(runtime, tx, memberId, eq(logins.id, loginId)))) > 0
