import { and, eq, inArray, isNull } from 'drizzle-orm'
import type Stripe from 'stripe'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { refreshChargeback } from '../chargeback'
import { moveIdOfRefund, ourId } from '../move-kind'
import { lockCharges } from '../pay-out-of-charges'
import { findPaymentByIntent, type Payment } from '../payment'
import { outcomeOfRefund, recordRefund } from '../refund'
import { moneyIsDue } from '../request-move'
import { chargebacks, lostMoves, moneyMoves as moves, payments, payoutProfiles } from '../tables'
import { recordTransfer } from '../transfer'
import { requestComparison } from './comparison-schedule'
import { adoptMatching, type LostMove } from './lost-moves'
import { orderIsInDoubt } from './made-late'
import { readCharge } from './read-provider'

type Made = Stripe.Refund | Stripe.Transfer

interface Found {
  id: string
  made: Made
  payment: Payment
}

async function payeeOf(db: Database, { destination }: Stripe.Transfer) {
  if (typeof destination !== 'string') return null
  const [profile] = await db.select().from(payoutProfiles).where(eq(payoutProfiles.accountId, destination))
  return profile?.memberId ?? null
}

/** Records the news of rows that we have. Gives every refund, and every transfer that one of our moves ever made. */
async function catchUp(runtime: Runtime, payment: Payment): Promise<Found[]> {
  const { db, stripe } = runtime
  const { intentId } = payment
  if (!intentId) return []
  const { refunds, transfers, disputes } = await readCharge(stripe, { ...payment, intentId })

  for (const { id, status } of disputes) {
    const isKnown = and(eq(chargebacks.disputeId, id), eq(chargebacks.stage, status))
    if ((await db.$count(chargebacks, isKnown)) === 0) await refreshChargeback(runtime, id)
  }
  for (const refund of refunds) await recordRefund(runtime, refund)
  for (const transfer of transfers) await recordTransfer(runtime, transfer)

  return [...refunds, ...transfers].flatMap((made) => {
    const id = made.object === 'refund' ? moveIdOfRefund(made) : ourId(made, 'move_id')
    return id ? [{ id, made, payment }] : []
  })
}

async function withoutRows(db: Database, found: Found[]) {
  if (found.length === 0) return []
  const ids = found.map(({ id }) => id)
  const rows = await db.select({ id: moves.id }).from(moves).where(inArray(moves.id, ids))
  return found.filter(({ id }) => !rows.some((row) => row.id === id))
}

/** Says whether the move was news. */
async function recordLost({ clock }: Runtime, tx: Database, { id, made, payment }: Found) {
  const status = made.object === 'refund' ? outcomeOfRefund(made) : 'done'
  const isThis = and(eq(lostMoves.id, id), isNull(lostMoves.creditCents))
  if (status === 'failed') {
    await tx.delete(lostMoves).where(isThis)
    return false
  }
  const updated = await tx.update(lostMoves).set({ status }).where(isThis).returning()
  if (updated.length > 0) return false

  const lost: LostMove = {
    ...{ id, status, orderId: payment.orderId, paymentId: payment.id },
    kind: made.object,
    amountCents: made.amount,
    payeeId: made.object === 'transfer' ? await payeeOf(tx, made) : null,
    isByHand: !ourId(made, 'move_id'),
    madeAt: new Date(made.created * SECOND_MS),
    foundAt: clock.now(),
    creditCents: null,
  }
  await tx.insert(lostMoves).values(lost)
  return true
}

/**
 * Brings one order's rows into line with the provider's record. Nothing in a database says that it was restored, so
 * this runs before every refund and transfer. What it cannot adopt pauses the order's money for the operator.
 */
export async function compareOrder(runtime: Runtime, orderId: string) {
  const { db, log } = runtime
  const isCharge = and(eq(payments.orderId, orderId), eq(payments.status, 'captured'))
  const found: Found[] = []
  for (const charge of await db.select().from(payments).where(isCharge))
    found.push(...(await catchUp(runtime, charge)))
  if ((await withoutRows(db, found)).length === 0) return

  await db.transaction(async (tx) => {
    const charges = (await lockCharges(tx, orderId)).map(({ id }) => id)
    for (const lost of await withoutRows(tx, found)) {
      if (!charges.includes(lost.payment.id) || !(await recordLost(runtime, tx, lost))) continue
      log.warn(
        { orderId, providerId: lost.made.id },
        'the provider moved money that the database has no row for',
      )
      // One of our own is the mark of a restore, which will have lost others.
      if (ourId(lost.made, 'move_id')) await requestComparison(runtime, tx)
    }
    await adoptMatching(tx, orderId)
  })
}

export const orderComparing = handleJob(orderIsInDoubt, async (runtime, order) => {
  await compareOrder(runtime, order.orderId)
  await runtime.jobs.enqueue(runtime.db, moneyIsDue, order)
})

/** Records a refund's news. One that was made by hand, out of an order's charge, has that order compared. */
export async function followRefund(runtime: Runtime, made: Stripe.Refund) {
  const { db, jobs } = runtime
  await recordRefund(runtime, made)
  if (ourId(made, 'move_id') || typeof made.payment_intent !== 'string') return
  const payment = await findPaymentByIntent(db, made.payment_intent)
  if (payment) await jobs.enqueue(db, orderIsInDoubt, { orderId: payment.orderId })
}
