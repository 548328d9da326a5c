import { and, eq, inArray } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { OWED_STATUSES } from './money-of-orders'
import { awaitsFailedPayout, detachPayoutProfile } from './payout-profile'
import { totalOf } from './recovery/lost-moves'
import { moneyMoves as moves } from './tables'
import { tellOfRevokedPayouts } from './tell-of-money'
import { tellOfStrandedPayout } from './tell-operators'

/** For details that a stranger may have given. They may as well be the member's own, so no money is left waiting untold. */
export async function revokePayoutProfile(runtime: Runtime, tx: Database, memberId: number) {
  const profile = await detachPayoutProfile(tx, memberId)
  if (!profile) return

  const isOwed = and(eq(moves.payeeId, memberId), inArray(moves.status, OWED_STATUSES))
  await tellOfRevokedPayouts(runtime, tx, memberId, totalOf(await tx.select().from(moves).where(isOwed)))
  if (awaitsFailedPayout(profile)) await tellOfStrandedPayout(runtime, tx, profile)
}
