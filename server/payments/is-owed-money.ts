import { and, eq, inArray, or } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { OWED_STATUSES } from './money-of-orders'
import { awaitsFailedPayout, findPayoutProfile } from './payout-profile'
import { moneyMoves, payments } from './tables'

/** Whether a payout or a refund has yet to reach this member. */
export async function isOwedMoney(db: Database, memberId: number) {
  const profile = await findPayoutProfile(db, memberId)
  if (profile && awaitsFailedPayout(profile)) return true

  const paid = db.select({ id: payments.id }).from(payments).where(eq(payments.payerId, memberId))
  const isRefund = and(eq(moneyMoves.kind, 'refund'), inArray(moneyMoves.paymentId, paid))
  const isToThem = or(eq(moneyMoves.payeeId, memberId), isRefund)
  return (await db.$count(moneyMoves, and(isToThem, inArray(moneyMoves.status, OWED_STATUSES)))) > 0
}
