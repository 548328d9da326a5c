import { eq } from 'drizzle-orm'
import { z } from 'zod'
import { CURRENCIES } from '@/lib/pricing/money'
import { insertRow } from '@/server/platform/database/rows'
import { takesCard, tryCard } from './authorise-card'
import { openDispute } from './disputes'
import { endpoint, found, invalidRequest, missing, newId } from './endpoint'
import { cancelIntent, changeIntent, lockIntent, presentIntent, type Intent } from './intent-state'
import { listPage, listParams } from './list-page'
import { formList, formMetadata, noParams } from './read-form'
import { settlementOf } from './settlement'
import { sandboxPaymentIntents as intents } from './tables'
import { behaviourOf, cardOfPaymentMethod } from './test-cards'

const AMOUNT_CENTS = { least: 50, most: 99_999_999 }

const wrongState = (action: string, { status }: Intent) =>
  invalidRequest({
    code: 'payment_intent_unexpected_state',
    message: `This PaymentIntent cannot be ${action} because it has a status of ${status}.`,
  })

const create = endpoint(
  'POST /v1/payment_intents',
  z.strictObject({
    amount: z.coerce.number().int().min(AMOUNT_CENTS.least).max(AMOUNT_CENTS.most),
    currency: z.enum(CURRENCIES),
    capture_method: z.literal('manual'),
    allowed_payment_method_types: formList(z.literal('card')).optional(),
    description: z.string().optional(),
    transfer_group: z.string().optional(),
    metadata: formMetadata,
  }),
  async ({ runtime, tx, params }) => {
    const id = newId('pi')
    const created = await insertRow(tx, intents, {
      id,
      clientSecret: newId(`${id}_secret`),
      status: 'requires_payment_method',
      amount: params.amount,
      currency: params.currency,
      description: params.description,
      transferGroup: params.transfer_group,
      metadata: params.metadata,
      createdAt: runtime.clock.now(),
    })
    return found(presentIntent(created))
  },
)

const retrieve = endpoint('GET /v1/payment_intents/{id}', noParams, async ({ runtime, tx, id }) => {
  const intent = await lockIntent(runtime, tx, eq(intents.id, id))
  return intent ? found(presentIntent(intent)) : missing('payment_intent', id)
})

const list = endpoint('GET /v1/payment_intents', listParams, async ({ tx, params }) => {
  const page = listPage(intents, params)
  const rows = await tx
    .select()
    .from(intents)
    .where(page.where)
    .orderBy(...page.order)
    .limit(page.limit)
  return page.answer(rows.map(presentIntent))
})

const confirm = endpoint(
  'POST /v1/payment_intents/{id}/confirm',
  z.strictObject({ payment_method: z.string(), return_url: z.url().optional() }),
  async ({ runtime, tx, id, params }) => {
    const intent = await lockIntent(runtime, tx, eq(intents.id, id))
    if (!intent) return missing('payment_intent', id)
    if (!takesCard(intent)) return wrongState('confirmed', intent)
    const card = cardOfPaymentMethod(params.payment_method)
    if (!card) return missing('payment_method', params.payment_method)

    const tried = presentIntent(await tryCard(runtime, tx, intent, card))
    const decline = tried.last_payment_error
    return decline ? { status: 402, body: { error: { ...decline, payment_intent: tried } } } : found(tried)
  },
)

const capture = endpoint(
  'POST /v1/payment_intents/{id}/capture',
  z.strictObject({ metadata: formMetadata }),
  async ({ runtime, tx, id, params }) => {
    const intent = await lockIntent(runtime, tx, eq(intents.id, id))
    if (!intent) return missing('payment_intent', id)
    if (intent.status !== 'requires_capture') return wrongState('captured', intent)

    const captured = await changeIntent(runtime, tx, intent, 'payment_intent.succeeded', {
      status: 'succeeded',
      amountReceived: intent.amount,
      captureBefore: null,
      settlesAt: settlementOf(runtime.clock.now()),
      metadata: { ...intent.metadata, ...params.metadata },
    })
    const { dispute } = behaviourOf(captured.card)
    if (dispute) await openDispute(runtime, tx, captured, dispute)
    return found(presentIntent(captured))
  },
)

const cancel = endpoint(
  'POST /v1/payment_intents/{id}/cancel',
  z.strictObject({
    cancellation_reason: z.enum(['abandoned', 'duplicate', 'fraudulent', 'requested_by_customer']).optional(),
  }),
  async ({ runtime, tx, id, params }) => {
    const intent = await lockIntent(runtime, tx, eq(intents.id, id))
    if (!intent) return missing('payment_intent', id)
    if (intent.status === 'succeeded' || intent.status === 'canceled') return wrongState('canceled', intent)
    return found(presentIntent(await cancelIntent(runtime, tx, intent, params.cancellation_reason ?? null)))
  },
)

export const paymentIntentEndpoints = [create, retrieve, list, confirm, capture, cancel]
