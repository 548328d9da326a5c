import { and, eq, gt } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { Database } from '@/server/platform/database/database'
import type { MoneyMove } from '../request-move'
import { lostMoves, moneyMoves as moves } from '../tables'
import { totalOf, type LostMove } from './lost-moves'

export type Sum = Pick<MoneyMove, 'kind' | 'amountCents'>

/** What lost moves have already paid towards an order's later sums, in cents. */
type Credit = Record<'byHand' | LostMove['kind'], number>

const sourceOf = ({ isByHand, kind }: LostMove) => (isByHand ? 'byHand' : kind)

const inAll = ({ byHand, refund, transfer }: Credit) => byHand + refund + transfer

const withCreditOf = (db: Database, orderId: string) =>
  db
    .select()
    .from(lostMoves)
    .where(and(eq(lostMoves.orderId, orderId), gt(lostMoves.creditCents, 0)))

/** A lost move that is undecided counts in full. A refund by hand gives no credit as far as a reversal paid for it. */
async function creditOf(db: Database, orderId: string, lost: LostMove[]): Promise<Credit> {
  const credit = { byHand: 0, refund: 0, transfer: 0 }
  for (const made of lost) credit[sourceOf(made)] += made.creditCents ?? made.amountCents
  if (credit.byHand === 0) return credit
  const rows = await db.select().from(moves).where(eq(moves.orderId, orderId))
  const reversed = sumOf(rows, ({ reversedCents }) => reversedCents)
  return { ...credit, byHand: Math.max(0, credit.byHand - reversed) }
}

/**
 * How much of each credit comes off a sum, while the order's charges have `unspent` left. The owner should not bear
 * what went to the renter. So a lost refund passes over a payout, such as a claim's, when enough stays behind for it
 * to come off later, and a refund by hand comes off a payout only as far as the charges do not cover that.
 */
function creditFor({ kind, amountCents }: Sum, credit: Credit, unspent: number): Credit {
  const isPayout = kind === 'transfer'
  const refunded = isPayout && unspent - amountCents >= credit.refund ? 0 : credit.refund
  const uncovered = Math.max(0, amountCents - refunded - credit.transfer - unspent)
  const byHand = Math.min(credit.byHand, isPayout ? uncovered : amountCents)
  const refund = Math.min(refunded, amountCents - byHand)
  return { byHand, refund, transfer: Math.min(credit.transfer, amountCents - byHand - refund) }
}

/** Gives how much of a sum the order's accepted lost moves have already paid, and uses that much of them up. */
export async function takeCredit(tx: Database, orderId: string, sum: Sum, unspent: number) {
  const accepted = await withCreditOf(tx, orderId)
  const toTake = creditFor(sum, await creditOf(tx, orderId, accepted), unspent)
  const taken = inAll(toTake)

  for (const made of accepted) {
    const credit = made.creditCents ?? 0
    const source = sourceOf(made)
    const part = Math.min(credit, toTake[source])
    await tx
      .update(lostMoves)
      .set({ creditCents: credit - part })
      .where(eq(lostMoves.id, made.id))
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
    for (const source of ['byHand', 'refund', 'transfer'] as const) credit[source] -= taken[source]
    left.push({ kind: sum.kind, amountCents: sum.amountCents - inAll(taken) })
  }
  return left
}
