import { eq } from 'drizzle-orm'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { conflict, refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { requireCurrencySettles } from './assert-currency-settles'
import { getPayment, type Payment } from './payment'
import { requireManualPayouts } from './payout-schedule'
import { PAGE } from './recovery/read-provider'
import { payments } from './tables'

/** Stripe dates an intent by its own clock. */
const CLOCK_DRIFT_MS = 5 * MINUTE_MS

/** Writes the payment down. The provider hears of it in `clientSecretOf`, once `tx` has committed. */
export async function openPayment(
  { clock }: Runtime,
  tx: Database,
  details: Pick<Payment, 'orderId' | 'payerId' | 'amountCents' | 'currency'>,
): Promise<Payment> {
  await requireManualPayouts(tx)
  const payment = { ...details, status: 'open', createdAt: clock.now() } as const
  return onlyRow(await tx.insert(payments).values(payment).returning())
}

/** Stripe replays a server error for a day, even once it has made the intent after all. */
async function findIntentMadeFor({ stripe }: Runtime, { id, createdAt }: Payment) {
  const created = { gte: Math.floor((createdAt.getTime() - CLOCK_DRIFT_MS) / SECOND_MS) }
  for await (const intent of stripe.paymentIntents.list({ created, ...PAGE }))
    if (intent.metadata.payment_id === id) return intent
  return undefined
}

/** A payment keeps its key whatever Stripe answers, so it never has two intents. */
async function createIntent(runtime: Runtime, payment: Payment) {
  const { db, stripe } = runtime
  await requireCurrencySettles(runtime, payment.currency)
  const intent = await stripe.paymentIntents
    .create(
      {
        amount: payment.amountCents,
        currency: payment.currency,
        capture_method: 'manual',
        allowed_payment_method_types: ['card'],
        description: `${BRAND_NAME} order ${payment.orderId}`,
        transfer_group: payment.orderId,
        metadata: { order_id: payment.orderId, payment_id: payment.id },
      },
      { idempotencyKey: payment.id },
    )
    .catch(async (error: unknown) => {
      const made = await findIntentMadeFor(runtime, payment)
      if (!made) throw error
      return made
    })
  await db.update(payments).set({ intentId: intent.id }).where(eq(payments.id, payment.id))
  return intent
}

/** The intent is made on first asking; its secret is never stored. */
async function askForSecret(runtime: Runtime, paymentId: string) {
  const payment = await getPayment(runtime.db, paymentId)
  const intent = payment.intentId
    ? await runtime.stripe.paymentIntents.retrieve(payment.intentId)
    : await createIntent(runtime, payment)
  if (!intent.client_secret) throw new Error('The provider gave a payment intent without a secret.')
  return intent.client_secret
}

/** What the card form needs. */
export async function clientSecretOf(runtime: Runtime, paymentId: string) {
  const { db, log } = runtime
  const secret = await askForSecret(runtime, paymentId).catch((error: unknown) => {
    log.warn({ err: error, paymentId }, 'a payment intent could not be had')
    throw refusal(503, 'Payment failed — Please try again later or contact support')
  })

  // A release that ran before the intent existed had nothing to cancel, so its secret must stay unknown.
  const { releaseReason } = await getPayment(db, paymentId)
  if (releaseReason) throw conflict(releaseReason)
  return secret
}
