import { and, eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import { sumOf } from '@/lib/books/sums'
import { CURRENCIES } from '@/lib/pricing/money'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { ourId } from '../move-kind'
import { paymentChanged, type Payment } from '../payment'
import { outcomeOfRefund } from '../refund'
import { wakeMoves } from '../request-move'
import { lostMoves, moneyMoves as moves, payments, strayPayments } from '../tables'
import { readCharge } from './read-provider'

async function readSums(stripe: Stripe, orderId: string, intent: Stripe.PaymentIntent) {
  const onCard = { heldCents: intent.amount_capturable, capturedCents: intent.amount_received }
  if (onCard.capturedCents === 0) return { ...onCard, refundedCents: 0, transferredCents: 0 }

  const chargeId = typeof intent.latest_charge === 'string' ? intent.latest_charge : null
  const { refunds, transfers } = await readCharge(stripe, { orderId, intentId: intent.id, chargeId })
  return {
    ...onCard,
    refundedCents: sumOf(refunds, (made) => (outcomeOfRefund(made) === 'failed' ? 0 : made.amount)),
    transferredCents: sumOf(transfers, (made) => made.amount - made.amount_reversed),
  }
}

/** Keeps a payment that has no order before the operator, until the card has all of its money back. */
export async function recordStray({ db, clock, stripe }: Runtime, intent: Stripe.PaymentIntent) {
  const orderId = ourId(intent, 'order_id')
  const currency = z.enum(CURRENCIES).safeParse(intent.currency).data
  // The Stripe account may take payments that are not the marketplace's.
  if (!orderId || !currency || !ourId(intent, 'payment_id')) return

  const sums = await readSums(stripe, orderId, intent)
  if (sums.heldCents + sums.capturedCents === sums.refundedCents) {
    await db.delete(strayPayments).where(eq(strayPayments.intentId, intent.id))
    return
  }
  await db
    .insert(strayPayments)
    .values({ ...sums, intentId: intent.id, orderId, currency, foundAt: clock.now() })
    .onConflictDoUpdate({ target: strayPayments.intentId, set: sums })
}

export async function recheckStray(runtime: Runtime, id: string) {
  const { intentId } = onlyRow(await runtime.db.select().from(strayPayments).where(eq(strayPayments.id, id)))
  await recordStray(runtime, await runtime.stripe.paymentIntents.retrieve(intentId))
}

export const closeStray = ({ clock }: Runtime, tx: Database, id: string) =>
  tx.update(strayPayments).set({ closedAt: clock.now() }).where(eq(strayPayments.id, id))

/** Gives the intent when one of our moves captured it and a restore has since lost that move. */
export async function findLostCapture({ db, stripe }: Runtime, { id, status, intentId }: Payment) {
  if (status !== 'captured' || !intentId) return undefined
  if ((await db.$count(moves, and(eq(moves.paymentId, id), eq(moves.kind, 'capture')))) > 0) return undefined
  const intent = await stripe.paymentIntents.retrieve(intentId)
  return ourId(intent, 'capture_id') ? intent : undefined
}

/** For a charge that no order can take up. It goes to the operator, and nothing is ever paid out of it. */
export async function disownCharge(runtime: Runtime, payment: Payment, intent: Stripe.PaymentIntent) {
  await recordStray(runtime, intent)
  await runtime.db.transaction(async (tx) => {
    await tx.update(payments).set({ status: 'released' }).where(eq(payments.id, payment.id))
    await tx.delete(lostMoves).where(eq(lostMoves.paymentId, payment.id))
    await wakeMoves(runtime, tx, payment)
    await runtime.jobs.enqueue(tx, paymentChanged, { paymentId: payment.id })
  })
}
