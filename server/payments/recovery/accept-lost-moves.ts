import { and, eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { lockCharges, payOutOfCharges } from '../pay-out-of-charges'
import { lostMoves } from '../tables'
import { isUndecided, replaceWithLost, undecidedOf, unsentOf } from './lost-moves'

const REASON = 'Sent earlier'

/**
 * The operator lets the provider's record of an order stand. What it sent comes off what the order asks for, now or
 * later, so the order never pays out more than it would have.
 */
export async function acceptLostMoves(runtime: Runtime, tx: Database, orderId: string) {
  await lockCharges(tx, orderId)
  const lost = await undecidedOf(tx, orderId)
  if (lost.length === 0) return

  const unsent = await unsentOf(tx, orderId)
  await replaceWithLost(tx, unsent, lost, REASON)
  await tx
    .update(lostMoves)
    .set({ creditCents: lostMoves.amountCents })
    .where(and(eq(lostMoves.orderId, orderId), isUndecided))

  for (const { amountCents, reason, payeeId } of unsent) {
    const to = payeeId === null ? { kind: 'refund' as const } : { kind: 'transfer' as const, payeeId }
    await payOutOfCharges(runtime, tx, { orderId, amountCents, reason: reason ?? REASON }, to)
  }
}
