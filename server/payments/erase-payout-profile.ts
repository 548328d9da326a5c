import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { moneyMoves, payoutProfiles } from './tables'

/** The details of an owner who has been paid are tax records, and stay. */
export async function eraseUnusedPayoutProfile(tx: Database, memberId: number) {
  if ((await tx.$count(moneyMoves, eq(moneyMoves.payeeId, memberId))) > 0) return
  await tx.delete(payoutProfiles).where(eq(payoutProfiles.memberId, memberId))
}
