import { and, eq, lte, min } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import { addMs, HOUR_MS } from '@/lib/durations'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Deadline } from '@/server/platform/jobs/job'
import { isChargedBack } from './disputes'
import { endpoint, found, invalidRequest, missing, newId, totalOf, unixTime } from './endpoint'
import { lockIntent, type Intent } from './intent-state'
import { listPage, listParams } from './list-page'
import { formCents, formMetadata, noParams } from './read-form'
import { sandboxPaymentIntents as intents, sandboxRefunds as refunds } from './tables'
import { behaviourOf } from './test-cards'
import { queueWebhook } from './webhooks'

const BANK_ANSWERS_AFTER_MS = HOUR_MS

const presentRefund = ({ refund, intent }: { refund: typeof refunds.$inferSelect; intent: Intent }) =>
  ({
    id: refund.id,
    object: 'refund',
    amount: refund.amount,
    currency: intent.currency,
    charge: intent.chargeId,
    payment_intent: intent.id,
    status: refund.status,
    failure_reason: refund.status === 'failed' ? 'expired_or_canceled_card' : undefined,
    metadata: refund.metadata,
    created: unixTime(refund.createdAt),
  }) satisfies Partial<Stripe.Refund>

const selectRefunds = (db: Database) =>
  db
    .select({ refund: refunds, intent: intents })
    .from(refunds)
    .innerJoin(intents, eq(intents.id, refunds.intentId))

async function whyNotRefundable(tx: Database, intent: Intent, amount: number) {
  if (intent.status !== 'succeeded')
    return { message: 'This PaymentIntent has no successful charge to refund.' }
  if (await isChargedBack(tx, intent))
    return { code: 'charge_disputed', message: 'This charge has been charged back.' }

  const earlier = await tx.select().from(refunds).where(eq(refunds.intentId, intent.id))
  const left = intent.amountReceived - totalOf(earlier.filter(({ status }) => status !== 'failed'))
  if (left === 0)
    return { code: 'charge_already_refunded', message: 'This charge has already been refunded.' }
  return amount > left && { param: 'amount', message: 'The refund is more than is left of the charge.' }
}

const create = endpoint(
  'POST /v1/refunds',
  z.strictObject({ payment_intent: z.string(), amount: formCents, metadata: formMetadata }),
  async ({ runtime, tx, params: { payment_intent: intentId, amount, metadata } }) => {
    const intent = await lockIntent(runtime, tx, eq(intents.id, intentId))
    if (!intent) return missing('payment_intent', intentId)
    const problem = await whyNotRefundable(tx, intent, amount)
    if (problem) return invalidRequest(problem)

    const createdAt = runtime.clock.now()
    const course = behaviourOf(intent.card).refund
    const state = {
      status: course?.first ?? 'succeeded',
      changesAt: course && addMs(createdAt, BANK_ANSWERS_AFTER_MS),
    }
    const created = await tx
      .insert(refunds)
      .values({ id: newId('re'), intentId, amount, metadata, createdAt, ...state })
      .returning()
    const refund = presentRefund({ refund: onlyRow(created), intent })
    await queueWebhook(runtime, tx, 'refund.created', refund)
    return found(refund)
  },
)

const retrieve = endpoint('GET /v1/refunds/{id}', noParams, async ({ tx, id }) => {
  const [row] = await selectRefunds(tx).where(eq(refunds.id, id))
  return row ? found(presentRefund(row)) : missing('refund', id)
})

const list = endpoint(
  'GET /v1/refunds',
  listParams.extend({ payment_intent: z.string().optional() }),
  async ({ tx, params }) => {
    const page = listPage(refunds, params)
    const rows = await selectRefunds(tx)
      .where(and(page.where, params.payment_intent ? eq(intents.id, params.payment_intent) : undefined))
      .orderBy(...page.order)
      .limit(page.limit)
    return page.answer(rows.map(presentRefund))
  },
)

export const refundEndpoints = [create, retrieve, list]

export const sandboxRefundOutcome: Deadline = {
  name: 'sandbox-refund-outcome',
  nextDue: async ({ db }) => onlyRow(await db.select({ at: min(refunds.changesAt) }).from(refunds)).at,
  sweep: (runtime) =>
    runtime.db.transaction(async (tx) => {
      const isDue = lte(refunds.changesAt, runtime.clock.now())
      for (const { refund, intent } of await selectRefunds(tx).where(isDue).for('update', { of: refunds })) {
        const status = behaviourOf(intent.card).refund?.later ?? refund.status
        await tx.update(refunds).set({ status, changesAt: null }).where(eq(refunds.id, refund.id))

        const event = status === 'failed' ? 'refund.failed' : 'refund.updated'
        await queueWebhook(runtime, tx, event, presentRefund({ refund: { ...refund, status }, intent }))
        // The older news comes again after the newer, as it may from Stripe.
        await queueWebhook(runtime, tx, 'refund.created', presentRefund({ refund, intent }))
      }
    }),
}
