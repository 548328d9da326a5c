import { and, eq } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { chargesOf, lockCharges, payOutOfCharges, promisedOf, unspentOf } from '../pay-out-of-charges'
import type { MoneyMove } from '../request-move'
import { requireKnownResults } from '../require-known-results'
import { lostMoves, moneyMoves as moves } from '../tables'
import { leftAfterCredit } from './credit'
import { isUndecided, isUnsent, replaceWithLost, undecidedOf, unsentOf, type LostMove } from './lost-moves'

const REASON = 'Sent earlier'

/**
 * The operator lets the provider's record of an order stand. What it sent comes off what the order asks for, now or
 * later, so nothing is paid twice.
 */
export async function acceptLostMoves(runtime: Runtime, tx: Database, orderId: string) {
  await lockCharges(tx, orderId)
  const lost = await undecidedOf(tx, orderId)
  if (lost.length === 0) return

  await requireKnownResults(runtime, tx, and(eq(moves.orderId, orderId), isUnsent))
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

/** What `acceptLostMoves` would leave to send. */
export async function leftIfAccepted(db: Database, orderId: string, lost: LostMove[], unsent: MoneyMove[]) {
  const staying = (await promisedOf(db, orderId)).filter(({ id }) => !unsent.some((move) => move.id === id))
  const unspent = sumOf(await chargesOf(db, orderId), (charge) => unspentOf(charge, [...staying, ...lost]))
  return leftAfterCredit(db, orderId, { undecided: lost, sums: unsent, unspent })
}
