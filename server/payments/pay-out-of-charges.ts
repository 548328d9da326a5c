import { and, eq, inArray, ne } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import type { Payment } from './payment'
import { takeCredit } from './recovery/credit'
import { moneyIsDue, newMove, type MoneyMove } from './request-move'
import { moneyMoves as moves, payments } from './tables'
import { tellIfPayoutMustWait } from './tell-of-money'

interface Sum {
  orderId: string
  amountCents: number
  /** In words for the parties, such as "Deposit". */
  reason: string
}

type Promised = Pick<MoneyMove, 'paymentId' | 'amountCents'> & { reversedCents?: number }

export const chargesOf = (db: Database, orderId: string) =>
  db
    .select()
    .from(payments)
    .where(and(eq(payments.orderId, orderId), eq(payments.status, 'captured')))
    .orderBy(payments.createdAt, payments.id)

/** Oldest first. Whatever adds or replaces an order's refunds and transfers starts here. */
export const lockCharges = (tx: Database, orderId: string) => chargesOf(tx, orderId).for('no key update')

export const promisedOf = (db: Database, orderId: string) =>
  db
    .select()
    .from(moves)
    .where(
      and(
        eq(moves.orderId, orderId),
        inArray(moves.kind, ['refund', 'transfer']),
        ne(moves.status, 'refused'),
      ),
    )

/** What a charge has not yet been promised to anyone. A refund made by hand can take more than there was. */
export function unspentOf(charge: Payment, promised: Promised[]) {
  const spent = sumOf(promised, ({ paymentId, amountCents, reversedCents = 0 }) =>
    paymentId === charge.id ? amountCents - reversedCents : 0,
  )
  return Math.max(0, charge.amountCents - spent)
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
  const charges = await lockCharges(tx, orderId)
  const promised = await promisedOf(tx, orderId)
  const unspent = sumOf(charges, (charge) => unspentOf(charge, promised))
  let left = amountCents - (await takeCredit(tx, orderId, { kind: move.kind, amountCents }, unspent))
  if (left === 0) return
  for (const charge of charges) {
    const part = Math.min(left, unspentOf(charge, promised))
    if (part > 0) rows.push({ ...move, paymentId: charge.id, amountCents: part })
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
