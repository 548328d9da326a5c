import { and, eq } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { formatCents } from '@/lib/pricing/money'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { lookUpMove } from './attempt-move'
import { carryOutMovesNow } from './carry-out-moves'
import { endPause, refreshChargeback } from './chargeback'
import { refundPayout, releasePayout } from './held-payouts'
import { listMoneyCases } from './money-cases'
import { acceptLostMoves } from './recovery/accept-lost-moves'
import { compareOrder } from './recovery/compare-order'
import { closeStray, recheckStray } from './recovery/stray-payments'
import { recheckRefund } from './refund'
import { newMove } from './request-move'
import { requireKnownResults } from './require-known-results'
import { checkBalance } from './shortfall'
import { chargebacks, moneyMoves as moves } from './tables'

type Action = MoneyCase['actions'][number]
type Question = (runtime: Runtime, id: string) => Promise<unknown>
type Change = (runtime: Runtime, tx: Database, id: string) => Promise<unknown>

/** The provider is asked first, outside any transaction. The change shares one with its audit entry. */
interface Step {
  logged: string
  ask?: Question
  change?: Change
}

const getMove = async ({ db }: Runtime, id: string) =>
  onlyRow(await db.select().from(moves).where(eq(moves.id, id)))

/** One attempt is left on the count, so that the next looks up the last before it sends. */
const unpark: Change = ({ clock }, tx, id) =>
  tx
    .update(moves)
    .set({ status: 'waiting', dueAt: clock.now(), attempts: 1 })
    .where(and(eq(moves.id, id), eq(moves.status, 'parked')))

/** A row stands for one refund at the provider, so a second try is a second row. */
const refundAgain: Change = async (runtime, tx, id) => {
  const [failed] = await tx
    .update(moves)
    .set({ status: 'refused' })
    .where(and(eq(moves.id, id), eq(moves.status, 'failed')))
    .returning()
  if (!failed) return
  const { orderId, paymentId, kind, amountCents, reason } = failed
  await tx.insert(moves).values({ ...newMove(runtime), orderId, paymentId, kind, amountCents, reason })
}

const paidOutside = (status: 'parked' | 'failed'): Step => ({
  logged: 'Recorded a sum as paid another way',
  async change(runtime, tx, id) {
    const isThis = and(eq(moves.id, id), eq(moves.status, status))
    if (status === 'parked') await requireKnownResults(runtime, tx, isThis)
    await tx.update(moves).set({ status: 'paid_outside', settledAt: runtime.clock.now() }).where(isThis)
  },
})

const requireUnpaid: Question = async (runtime, id) => {
  if (await lookUpMove(runtime, await getMove(runtime, id))) {
    throw conflict('Stripe has already made this payment. Retry or release it to record that')
  }
}

const recheckPending: Question = async (runtime, id) => recheckRefund(runtime, await getMove(runtime, id))

const recheckChargeback: Question = async (runtime, id) => {
  const { disputeId } = onlyRow(await runtime.db.select().from(chargebacks).where(eq(chargebacks.id, id)))
  await refreshChargeback(runtime, disputeId)
}

const STEPS: Record<MoneyCase['kind'], Partial<Record<Action, Step>>> = {
  parked_move: {
    retry: { logged: 'Retried a payment', change: unpark },
    close: { ...paidOutside('parked'), ask: requireUnpaid },
  },
  balance_short: { retry: { logged: 'Checked the balance with Stripe', ask: checkBalance } },
  refund_pending: { retry: { logged: 'Checked a refund with Stripe', ask: recheckPending } },
  refund_failed: { retry: { logged: 'Retried a refund', change: refundAgain }, close: paidOutside('failed') },
  chargeback: {
    retry: { logged: 'Checked a card dispute with Stripe', ask: recheckChargeback },
    close: { logged: 'Closed a lost card dispute', change: endPause },
  },
  payout_held: {
    release: { logged: 'Released a suspended owner’s payout', change: releasePayout },
    refund: { logged: 'Refunded a suspended owner’s payout', ask: requireUnpaid, change: refundPayout },
  },
  books_differ: {
    retry: { logged: 'Compared an order with Stripe', ask: compareOrder },
    close: { logged: 'Accepted Stripe’s record of an order', ask: compareOrder, change: acceptLostMoves },
  },
  stray_payment: {
    retry: { logged: 'Checked a payment with Stripe', ask: recheckStray },
    close: { logged: 'Closed a payment that has no order', change: closeStray },
  },
}

const DONE: Record<Action, string> = {
  retry: 'retried',
  close: 'closed',
  release: 'released',
  refund: 'refunded',
}

/** The operator's act on a case. Gives the cases that remain. */
export async function resolveMoneyCase(runtime: Runtime, operator: Member, open: MoneyCase, action: Action) {
  const step = open.actions.includes(action) && STEPS[open.kind][action]
  if (!step) throw conflict(`This case cannot be ${DONE[action]} now`)

  await step.ask?.(runtime, open.id)
  await runtime.db.transaction(async (tx) => {
    await step.change?.(runtime, tx, open.id)
    await recordAction(runtime, tx, operator, {
      action: step.logged,
      subject: { type: 'payment', id: open.order_id, label: formatCents(open.amount, open.currency) },
      detail: open.summary,
    })
  })
  await carryOutMovesNow(runtime, open.order_id)
  return listMoneyCases(runtime.db)
}
