import { and, eq, gt } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { Database } from '@/server/platform/database/database'
import type { MoneyMove } from '../request-move'
import { lostMoves, moneyMoves as moves } from '../tables'
import { totalOf, type LostMove } from './lost-moves'

export type Sum = Pick<MoneyMove, 'kind' | 'amountCents'>

/** What lost moves have already paid towards an order's later sums, in cents. */
interface Credit {
  byHand: number
  sinceBackup: number
}

const withCreditOf = (db: Database, orderId: string) =>
  db
    .select()
    .from(lostMoves)
    .where(and(eq(lostMoves.orderId, orderId), gt(lostMoves.creditCents, 0)))

/** A lost move that is undecided counts in full. A refund by hand gives no credit as far as a reversal paid for it. */
async function creditOf(db: Database, orderId: string, lost: LostMove[]): Promise<Credit> {
  if (lost.length === 0) return { byHand: 0, sinceBackup: 0 }
  const total = (isByHand: boolean) =>
    sumOf(lost, (made) => (made.isByHand === isByHand ? (made.creditCents ?? made.amountCents) : 0))
  const rows = await db.select().from(moves).where(eq(moves.orderId, orderId))
  const reversed = sumOf(rows, ({ reversedCents }) => reversedCents)
  return { byHand: Math.max(0, total(true) - reversed), sinceBackup: total(false) }
}

/**
 * How much of each credit comes off a sum. A refund by hand went to the renter, so it comes off a payout only as far
 * as the order's charges, which have `unspent` left, do not cover that payout.
 */
function creditFor({ kind, amountCents }: Sum, credit: Credit, unspent: number): Credit {
  const most = kind === 'refund' ? amountCents : Math.max(0, amountCents - credit.sinceBackup - unspent)
  const byHand = Math.min(credit.byHand, most)
  return { byHand, sinceBackup: Math.min(credit.sinceBackup, amountCents - byHand) }
}

/** Gives how much of a sum the order's accepted lost moves have already paid, and uses that much of them up. */
export async function takeCredit(tx: Database, orderId: string, sum: Sum, unspent: number) {
  const accepted = await withCreditOf(tx, orderId)
  const toTake = creditFor(sum, await creditOf(tx, orderId, accepted), unspent)
  const taken = toTake.byHand + toTake.sinceBackup

  for (const { id, creditCents, isByHand } of accepted) {
    const credit = creditCents ?? 0
    const source = isByHand ? 'byHand' : 'sinceBackup'
    const part = Math.min(credit, toTake[source])
    await tx
      .update(lostMoves)
      .set({ creditCents: credit - part })
      .where(eq(lostMoves.id, id))
    toTake[source] -= part
  }
  return taken
}

/** What `takeCredit` would leave of each sum in turn, once the undecided moves were accepted. */
export async function leftAfterCredit(
  db: Database,
  orderId: string,
  { undecided, sums, unspent }: { undecided: LostMove[]; sums: Sum[]; unspent: number },
) {
  const credit = await creditOf(db, orderId, [...(await withCreditOf(db, orderId)), ...undecided])
  const left: Sum[] = []
  for (const sum of sums) {
    const taken = creditFor(sum, credit, unspent - totalOf(left))
    credit.byHand -= taken.byHand
    credit.sinceBackup -= taken.sinceBackup
    left.push({ kind: sum.kind, amountCents: sum.amountCents - taken.byHand - taken.sinceBackup })
  }
  return left
}
