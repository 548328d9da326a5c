import { and, eq, isNull, ne } from 'drizzle-orm'
import type Stripe from 'stripe'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { findPaymentByIntent, getPayment, type Payment } from './payment'
import { moneyIsDue, wakeMoves } from './request-move'
import { undoSetOffs } from './set-off-chargeback'
import { chargebacks } from './tables'

type Chargeback = typeof chargebacks.$inferSelect

const STATUSES: Partial<Record<Stripe.Dispute.Status, Chargeback['status']>> = {
  warning_needs_response: 'inquiry',
  warning_under_review: 'inquiry',
  // An inquiry that the bank closed took no money, so it counts as won.
  warning_closed: 'won',
  won: 'won',
  lost: 'lost',
  // The provider headed the dispute off by refunding the charge.
  prevented: 'lost',
}

export const chargebackStatusOf = ({ status }: Stripe.Dispute) => STATUSES[status] ?? 'open'

/** The order in which a dispute goes. A bank may reverse a loss, but only an appeal undoes a win. */
const COURSE: Chargeback['status'][] = ['inquiry', 'open', 'lost', 'won']

/** An older answer from the provider may arrive after a newer one. */
function isStale(known: Chargeback, dispute: Stripe.Dispute) {
  // Without a stage, `open` may stand for an inquiry.
  if (dispute.status.startsWith('appeal_') || (known.status === 'open' && !known.stage)) return false
  const progress = known.stage === 'warning_closed' ? 'open' : known.status
  return COURSE.indexOf(chargebackStatusOf(dispute)) < COURSE.indexOf(progress)
}

/** A refund may have been parked because the provider knew of the chargeback before we did. */
async function resumeMoney(runtime: Runtime, tx: Database, { paymentId, orderId }: Chargeback) {
  await wakeMoves(runtime, tx, await getPayment(tx, paymentId))
  await runtime.jobs.enqueue(tx, moneyIsDue, { orderId })
}

async function recordDispute(runtime: Runtime, tx: Database, payment: Payment, dispute: Stripe.Dispute) {
  const now = runtime.clock.now()
  const { id: disputeId, amount: amountCents, reason, status: stage } = dispute
  const { orderId, id: paymentId } = payment
  const status = chargebackStatusOf(dispute)
  const dueBy = stage.endsWith('needs_response') && dispute.evidence_details.due_by
  const facts = {
    amountCents,
    reason,
    status,
    stage,
    evidenceDueAt: dueBy ? new Date(dueBy * SECOND_MS) : null,
  }
  const closedAt = status === 'inquiry' || status === 'won' ? now : null

  const opened = await tx
    .insert(chargebacks)
    .values({ ...facts, disputeId, orderId, paymentId, closedAt, createdAt: now })
    .onConflictDoNothing()
    .returning({ id: chargebacks.id })
  if (opened.length > 0) return runtime.log.warn({ orderId, disputeId }, 'a charge is disputed')

  const isThis = eq(chargebacks.disputeId, disputeId)
  const known = onlyRow(await tx.select().from(chargebacks).where(isThis).for('no key update'))
  if (isStale(known, dispute)) return
  const isNews = status !== known.status
  await tx
    .update(chargebacks)
    .set(isNews ? { ...facts, closedAt } : facts)
    .where(isThis)
  if (!isNews || !closedAt) return

  await resumeMoney(runtime, tx, known)
  const wasLost = known.status === 'lost' || known.stage?.startsWith('appeal_')
  if (wasLost && status === 'won') await undoSetOffs(runtime, tx, known)
}

/** Records what the provider says of a dispute now. Winning it lets the order's money move again. */
export async function refreshChargeback(runtime: Runtime, disputeId: string) {
  const { db, stripe } = runtime
  const dispute = await stripe.disputes.retrieve(disputeId)
  const payment =
    typeof dispute.payment_intent === 'string' && (await findPaymentByIntent(db, dispute.payment_intent))
  if (payment) await db.transaction((tx) => recordDispute(runtime, tx, payment, dispute))
}

/** A row without a stage may be an inquiry that pauses its order, or a loss that the bank has since reversed. */
export async function refreshUnstagedChargebacks(runtime: Runtime) {
  const isUnstaged = and(isNull(chargebacks.stage), ne(chargebacks.status, 'won'))
  for (const { disputeId } of await runtime.db.select().from(chargebacks).where(isUnstaged))
    await refreshChargeback(runtime, disputeId)
}

/** The operator accepts a loss, and the order's money moves again. */
export async function endPause(runtime: Runtime, tx: Database, id: string) {
  const closed = tx.update(chargebacks).set({ closedAt: runtime.clock.now() }).where(eq(chargebacks.id, id))
  await resumeMoney(runtime, tx, onlyRow(await closed.returning()))
}
