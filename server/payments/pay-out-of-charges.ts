import { and, eq, inArray, ne } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { takeCredit } from './recovery/lost-moves'
import { moneyIsDue, newMove } from './request-move'
import { moneyMoves as moves, payments } from './tables'
import { tellIfPayoutMustWait } from './tell-of-money'

interface Sum {
  orderId: string
  amountCents: number
  /** In words for the parties, such as "Deposit". */
  reason: string
}

/** Oldest first. Whatever adds or replaces an order's refunds and transfers starts here. */
export const lockCharges = (tx: Database, orderId: string) =>
  tx
    .select()
    .from(payments)
    .where(and(eq(payments.orderId, orderId), eq(payments.status, 'captured')))
    .orderBy(payments.createdAt, payments.id)
    .for('no key update')

/** What each of the order's charges has not yet been promised to anyone. Locks the charges. */
async function lockUnspent(tx: Database, orderId: string) {
  const charges = await lockCharges(tx, orderId)
  const spent = await tx
    .select()
    .from(moves)
    .where(
      and(
        eq(moves.orderId, orderId),
        inArray(moves.kind, ['refund', 'transfer']),
        ne(moves.status, 'refused'),
      ),
    )

  return charges.map(({ id, amountCents }) => ({
    paymentId: id,
    unspent: spent.reduce((left, move) => left - (move.paymentId === id ? move.amountCents : 0), amountCents),
  }))
}

export async function payOutOfCharges(
  runtime: Runtime,
  tx: Database,
  { orderId, amountCents, reason }: Sum,
  destination: { kind: 'refund' } | { kind: 'transfer'; payeeId: number },
) {
  if (!Number.isInteger(amountCents) || amountCents < 0)
    throw new Error(`${amountCents} is not a sum in cents.`)
  if (amountCents === 0) return

  const move = { ...newMove(runtime), ...destination, orderId, reason }
  const rows = []
  const charges = await lockUnspent(tx, orderId)
  let left = amountCents - (await takeCredit(tx, orderId, amountCents))
  if (left === 0) return
  for (const { paymentId, unspent } of charges) {
    // A refund made by hand can take a charge below nothing.
    const part = Math.min(left, Math.max(0, unspent))
    if (part > 0) rows.push({ ...move, paymentId, amountCents: part })
    left -= part
  }
  if (left > 0) throw new Error(`Order ${orderId} would pay out ${left} cents more than was captured.`)

  await tx.insert(moves).values(rows)
  await runtime.jobs.enqueue(tx, moneyIsDue, { orderId })
}

/** Sends money back to the renter once `tx` commits. Asking twice refunds twice. */
export const requestRefund = (runtime: Runtime, tx: Database, sum: Sum) =>
  payOutOfCharges(runtime, tx, sum, { kind: 'refund' })

/** Pays the owner once `tx` commits, or as soon afterwards as their payouts are active. */
export async function requestTransfer(runtime: Runtime, tx: Database, sum: Sum & { ownerId: number }) {
  await payOutOfCharges(runtime, tx, sum, { kind: 'transfer', payeeId: sum.ownerId })
  await tellIfPayoutMustWait(runtime, tx, sum.ownerId, sum.amountCents)
}
