import { and, eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { SECOND_MS } from '@/lib/durations'
import type { Runtime } from '@/server/platform/runtime'
import { findPaymentByIntent } from './payment'
import { moneyIsDue } from './request-move'
import { chargebacks } from './tables'

/** An enquiry that the bank closed took no money, so it counts as won. */
const VERDICTS: Partial<Record<Stripe.Dispute.Status, 'won' | 'lost'>> = {
  won: 'won',
  warning_closed: 'won',
  lost: 'lost',
  // The provider headed the dispute off by refunding the charge.
  prevented: 'lost',
}

export const chargebackStatusOf = ({ status }: Stripe.Dispute) => VERDICTS[status] ?? 'open'

/** Records what the provider says of a dispute now. Winning it lets the order's money move again. */
export async function refreshChargeback({ db, stripe, clock, jobs, log }: Runtime, disputeId: string) {
  const dispute = await stripe.disputes.retrieve(disputeId)
  const payment =
    typeof dispute.payment_intent === 'string' && (await findPaymentByIntent(db, dispute.payment_intent))
  if (!payment) return

  const { orderId } = payment
  const status = chargebackStatusOf(dispute)
  const dueBy = dispute.evidence_details.due_by
  const state = {
    status,
    evidenceDueAt: dueBy ? new Date(dueBy * SECOND_MS) : null,
    closedAt: status === 'won' ? clock.now() : null,
  } as const

  await db.transaction(async (tx) => {
    const facts = {
      disputeId,
      orderId,
      paymentId: payment.id,
      amountCents: dispute.amount,
      reason: dispute.reason,
    }
    const opened = await tx
      .insert(chargebacks)
      .values({ ...facts, ...state, createdAt: clock.now() })
      .onConflictDoNothing()
      .returning({ id: chargebacks.id })
    if (opened.length > 0) log.warn({ orderId, disputeId }, 'a charge is disputed')

    // A verdict stands, however late an older answer from the provider arrives.
    await tx
      .update(chargebacks)
      .set(state)
      .where(and(eq(chargebacks.disputeId, disputeId), eq(chargebacks.status, 'open')))
    if (status === 'won') await jobs.enqueue(tx, moneyIsDue, { orderId })
  })
}
