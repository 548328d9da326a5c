import { and, eq, lte, ne } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import { addMs, DAY_MS, HOUR_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { insertRow } from '@/server/platform/database/rows'
import { earliestDue } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { lockAvailable } from './balance'
import { withheldByBank } from './disputes'
import { endpoint, found, invalidRequest, missing, newId, totalOf, unixTime } from './endpoint'
import { lockIntent, type Intent } from './intent-state'
import { listPage, listParams } from './list-page'
import { formCents, formMetadata, noParams } from './read-form'
import { sandboxPaymentIntents as intents, sandboxRefunds as refunds } from './tables'
import { behaviourOf } from './test-cards'
import { queueWebhook } from './webhooks'

const BANK_ANSWERS_AFTER_MS = HOUR_MS
const WAITS_FOR_FUNDS_MS = 45 * DAY_MS

type Refund = typeof refunds.$inferSelect

function reasonsOf({ status, lacksFunds }: Refund) {
  if (status === 'succeeded') return {}
  return status === 'pending'
    ? ({ pending_reason: lacksFunds ? 'insufficient_funds' : 'processing' } as const)
    : { failure_reason: lacksFunds ? 'insufficient_funds' : 'expired_or_canceled_card' }
}

const presentRefund = ({ refund, intent }: { refund: Refund; intent: Intent }) =>
  ({
    id: refund.id,
    object: 'refund',
    amount: refund.amount,
    currency: intent.currency,
    charge: intent.chargeId,
    payment_intent: intent.id,
    status: refund.status,
    ...reasonsOf(refund),
    metadata: refund.metadata,
    created: unixTime(refund.createdAt),
  }) satisfies Partial<Stripe.Refund>

const selectRefunds = (db: Database) =>
  db
    .select({ refund: refunds, intent: intents })
    .from(refunds)
    .innerJoin(intents, eq(intents.id, refunds.intentId))

export async function unrefundedOf(tx: Database, intent: Intent) {
  const stands = and(eq(refunds.intentId, intent.id), ne(refunds.status, 'failed'))
  return intent.amountReceived - totalOf(await tx.select().from(refunds).where(stands))
}

async function whyNotRefundable(tx: Database, intent: Intent, amount: number) {
  if (intent.status !== 'succeeded')
    return { message: 'This PaymentIntent has no successful charge to refund.' }

  const left = await unrefundedOf(tx, intent)
  if (left === 0)
    return { code: 'charge_already_refunded', message: 'This charge has already been refunded.' }
  const withheld = await withheldByBank(tx, intent)
  if (withheld > 0 && amount > left - withheld)
    return { code: 'charge_disputed', message: 'This charge has been charged back.' }
  return amount > left && { param: 'amount', message: 'The refund is more than is left of the charge.' }
}

/** How a refund stands once its money has left the balance. */
function onItsWay({ card }: Intent, now: Date) {
  const course = behaviourOf(card).refund
  const changesAt = course ? addMs(now, BANK_ANSWERS_AFTER_MS) : null
  return { status: course?.first ?? 'succeeded', lacksFunds: false, changesAt }
}

const waitingForFunds = (now: Date) =>
  ({ status: 'pending', lacksFunds: true, changesAt: addMs(now, WAITS_FOR_FUNDS_MS) }) as const

const create = endpoint(
  'POST /v1/refunds',
  z.strictObject({ payment_intent: z.string(), amount: formCents, metadata: formMetadata }),
  async ({ runtime, tx, params: { payment_intent: intentId, amount, metadata } }) => {
    const intent = await lockIntent(runtime, tx, eq(intents.id, intentId))
    if (!intent) return missing('payment_intent', intentId)
    const problem = await whyNotRefundable(tx, intent, amount)
    if (problem) return invalidRequest(problem)

    const createdAt = runtime.clock.now()
    const isCovered = amount <= (await lockAvailable(runtime, tx))
    const state = isCovered ? onItsWay(intent, createdAt) : waitingForFunds(createdAt)
    const row = { id: newId('re'), intentId, amount, metadata, createdAt, ...state }
    const refund = presentRefund({ refund: await insertRow(tx, refunds, row), intent })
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

async function changeRefund(
  runtime: Runtime,
  tx: Database,
  { refund, intent }: { refund: Refund; intent: Intent },
  changes: Partial<Refund>,
) {
  await tx.update(refunds).set(changes).where(eq(refunds.id, refund.id))
  const event = changes.status === 'failed' ? 'refund.failed' : 'refund.updated'
  await queueWebhook(runtime, tx, event, presentRefund({ refund: { ...refund, ...changes }, intent }))
  // The older news comes again after the newer, as it may from Stripe.
  await queueWebhook(runtime, tx, 'refund.created', presentRefund({ refund, intent }))
}

const waitsForFunds = and(eq(refunds.status, 'pending'), eq(refunds.lacksFunds, true))

/** Sends each refund that the available balance has come to cover, oldest first. */
export async function fundWaitingRefunds(runtime: Runtime, tx: Database) {
  let available = await lockAvailable(runtime, tx)
  const waiting = await selectRefunds(tx)
    .where(waitsForFunds)
    .orderBy(refunds.createdAt, refunds.id)
    .for('update', { of: refunds })
  for (const row of waiting) {
    if (row.refund.amount > available) continue
    available -= row.refund.amount
    await changeRefund(runtime, tx, row, onItsWay(row.intent, runtime.clock.now()))
  }
}

export const sandboxRefundOutcome: Deadline = {
  name: 'sandbox-refund-outcome',
  nextDue: ({ db }) => earliestDue(db, refunds.changesAt),
  sweep: (runtime) =>
    runtime.db.transaction(async (tx) => {
      // A won dispute or a failed refund may have put money back.
      if ((await tx.$count(refunds, waitsForFunds)) > 0) await fundWaitingRefunds(runtime, tx)
      const isDue = lte(refunds.changesAt, runtime.clock.now())
      for (const row of await selectRefunds(tx).where(isDue).for('update', { of: refunds })) {
        const { refund, intent } = row
        const status = refund.lacksFunds
          ? 'failed'
          : (behaviourOf(intent.card).refund?.later ?? refund.status)
        await changeRefund(runtime, tx, row, { status, changesAt: null })
      }
    }),
}
