import { and, eq, sql } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { lookUpMove } from './attempt-move'
import { carryOutMovesNow } from './carry-out-moves'
import { refreshChargeback } from './chargeback'
import { listMoneyCases } from './money-cases'
import { recheckRefund } from './refund'
import { newMove } from './request-move'
import { chargebacks, moneyMoves as moves } from './tables'

type Action = MoneyCase['actions'][number]
type Step = (runtime: Runtime, id: string) => Promise<unknown>

const getMove = async ({ db }: Runtime, id: string) =>
  onlyRow(await db.select().from(moves).where(eq(moves.id, id)))

/** One attempt is left on the count, so that the next looks up the last before it sends under its new key. */
const unpark: Step = ({ db, clock }, id) =>
  db
    .update(moves)
    .set({ status: 'waiting', dueAt: clock.now(), attempts: 1, spentKeys: sql`${moves.spentKeys} + 1` })
    .where(and(eq(moves.id, id), eq(moves.status, 'parked')))

/** A row stands for one refund at the provider, so a second try is a second row. */
const refundAgain: Step = (runtime, id) =>
  runtime.db.transaction(async (tx) => {
    const [failed] = await tx
      .update(moves)
      .set({ status: 'refused' })
      .where(and(eq(moves.id, id), eq(moves.status, 'failed')))
      .returning()
    if (!failed) return
    const { orderId, paymentId, kind, amountCents, reason } = failed
    await tx.insert(moves).values({ ...newMove(runtime), orderId, paymentId, kind, amountCents, reason })
  })

const markPaidOutside =
  (status: 'parked' | 'failed'): Step =>
  ({ db, clock }, id) =>
    db
      .update(moves)
      .set({ status: 'paid_outside', settledAt: clock.now() })
      .where(and(eq(moves.id, id), eq(moves.status, status)))

const closeParked: Step = async (runtime, id) => {
  if (await lookUpMove(runtime, await getMove(runtime, id))) {
    throw conflict('Stripe has already made this payment. Retry the case to record it')
  }
  await markPaidOutside('parked')(runtime, id)
}

const recheckChargeback: Step = async (runtime, id) => {
  const { disputeId } = onlyRow(await runtime.db.select().from(chargebacks).where(eq(chargebacks.id, id)))
  await refreshChargeback(runtime, disputeId)
}

const endPause: Step = ({ db, clock }, id) =>
  db.update(chargebacks).set({ closedAt: clock.now() }).where(eq(chargebacks.id, id))

const STEPS: Record<MoneyCase['kind'], Partial<Record<Action, Step>>> = {
  parked_move: { retry: unpark, close: closeParked },
  refund_pending: { retry: async (runtime, id) => recheckRefund(runtime, await getMove(runtime, id)) },
  refund_failed: { retry: refundAgain, close: markPaidOutside('failed') },
  chargeback: { retry: recheckChargeback, close: endPause },
}

/** The operator's act on a case. Gives the cases that remain. */
export async function resolveMoneyCase(runtime: Runtime, id: string, action: Action) {
  const open = (await listMoneyCases(runtime.db)).find((candidate) => candidate.id === id)
  if (!open) throw notFound('This case')
  const step = open.actions.includes(action) && STEPS[open.kind][action]
  if (!step) throw conflict(`This case cannot be ${action === 'retry' ? 'retried' : 'closed'} now`)

  await step(runtime, id)
  await carryOutMovesNow(runtime, open.order_id)
  return listMoneyCases(runtime.db)
}
