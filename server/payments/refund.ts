import { and, eq, inArray, isNull } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { metadataOf, moveIdOfRefund, type MoveKind } from './move-kind'
import { getPayment } from './payment'
import { askForBalanceCheck } from './platform-account'
import { disownIfReplaced } from './recovery/made-late'
import { moneyIsDue, newMove, type MoneyMove } from './request-move'
import { moneyMoves } from './tables'
import { tellOfFailedRefund, tellOfMoneySent } from './tell-of-money'

export function outcomeOfRefund({ status }: Stripe.Refund) {
  if (status === 'succeeded') return 'done'
  return status === 'failed' || status === 'canceled' ? 'failed' : 'pending'
}

async function findRefund({ stripe }: Runtime, move: MoneyMove, intentId: string) {
  for await (const made of stripe.refunds.list({ payment_intent: intentId }))
    if (moveIdOfRefund(made) === move.id) return made
  return undefined
}

export const refund: MoveKind = {
  async send({ stripe }, { move, intentId, idempotencyKey }) {
    const details = { payment_intent: intentId, amount: move.amountCents, metadata: metadataOf(move) }
    return outcomeOfRefund(await stripe.refunds.create(details, { idempotencyKey }))
  },
  async lookUp(runtime, { move, intentId }) {
    const made = await findRefund(runtime, move, intentId)
    return made && outcomeOfRefund(made)
  },
}

/** A refund only moves forward, and even one that succeeded can go on to fail. */
const STATUSES_BEFORE: Record<ReturnType<typeof outcomeOfRefund>, MoneyMove['status'][]> = {
  pending: ['waiting', 'parked'],
  done: ['waiting', 'parked', 'pending'],
  failed: ['waiting', 'parked', 'pending', 'done'],
}

async function recordWhyPending({ db, clock }: Runtime, moveId: string, made: Stripe.Refund) {
  const isPending = and(eq(moneyMoves.id, moveId), eq(moneyMoves.status, 'pending'))
  if (made.pending_reason !== 'insufficient_funds') {
    await db.update(moneyMoves).set({ unfundedSince: null }).where(isPending)
    return
  }
  const isNews = and(isPending, isNull(moneyMoves.unfundedSince))
  const marked = await db.update(moneyMoves).set({ unfundedSince: clock.now() }).where(isNews).returning()
  if (marked.length > 0) await askForBalanceCheck(db)
}

/** A restore can forget that a chargeback's set-off cut a refund before it was sent. The rest is then still due. */
async function cutToSent(runtime: Runtime, tx: Database, move: MoneyMove, sentCents: number) {
  const { id, orderId, paymentId, kind, reason } = move
  const amountCents = move.amountCents - sentCents
  if (amountCents <= 0) return move
  await tx.update(moneyMoves).set({ amountCents: sentCents }).where(eq(moneyMoves.id, id))
  await tx.insert(moneyMoves).values({ ...newMove(runtime), orderId, paymentId, kind, amountCents, reason })
  return { ...move, amountCents: sentCents }
}

/** Brings a move into line with what the provider says of its refund now. */
export async function recordRefund(runtime: Runtime, made: Stripe.Refund) {
  const { db, clock, jobs, log } = runtime
  const moveId = moveIdOfRefund(made)
  const status = outcomeOfRefund(made)
  const lastError = made.failure_reason ?? null
  await db.transaction(async (tx) => {
    if (status !== 'failed') await disownIfReplaced(runtime, tx, moveId)
    const [changed] = await tx
      .update(moneyMoves)
      .set({ status, lastError, dueAt: null, unfundedSince: null, settledAt: clock.now() })
      .where(and(eq(moneyMoves.id, moveId), inArray(moneyMoves.status, STATUSES_BEFORE[status])))
      .returning()
    if (!changed) return

    const move = await cutToSent(runtime, tx, changed, made.amount)
    await jobs.enqueue(tx, moneyIsDue, { orderId: move.orderId })
    if (status === 'done') await tellOfMoneySent(runtime, tx, move)
    if (status !== 'failed') return

    log.error({ moveId, orderId: move.orderId, reason: lastError }, 'a refund failed')
    await tellOfFailedRefund(runtime, tx, move)
  })
  if (status === 'pending') await recordWhyPending(runtime, moveId, made)
}

/** For when a webhook may have gone astray. */
export async function recheckRefund(runtime: Runtime, move: MoneyMove) {
  const { intentId } = await getPayment(runtime.db, move.paymentId)
  const made = intentId && (await findRefund(runtime, move, intentId))
  if (made) await recordRefund(runtime, made)
}
