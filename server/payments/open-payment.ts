import { eq } from 'drizzle-orm'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict, refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { requireCurrencySettles } from './assert-currency-settles'
import { getPayment, type Payment } from './payment'
import { requireManualPayouts } from './payout-schedule'
import { payments } from './tables'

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

async function createIntent(runtime: Runtime, payment: Payment) {
  const { db, stripe } = runtime
  await requireCurrencySettles(runtime, payment.currency)
  const intent = await stripe.paymentIntents.create(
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

/**
 * What the card form needs. The provider would replay a failure to make this payment's intent, so after one
 * `abandon` lets the payment go for good, and it is never sent again. Should Stripe make its intent
 * after all, nobody has the secret, so no card can be charged. The renter's next try is another payment.
 */
export async function clientSecretOf(
  runtime: Runtime,
  paymentId: string,
  abandon: (payment: Payment) => Promise<unknown>,
) {
  const { db, log } = runtime
  const secret = await askForSecret(runtime, paymentId).catch(async (error: unknown) => {
    log.warn({ err: error, paymentId }, 'a payment intent could not be had')
    const payment = await getPayment(db, paymentId)
    if (!payment.intentId) await abandon(payment)
    throw refusal(503, 'Payment failed — Please try again later or contact support')
  })

  // A release that ran before the intent existed had nothing to cancel, so its secret must stay unknown.
  const { releaseReason } = await getPayment(db, paymentId)
  if (releaseReason) throw conflict(releaseReason)
  return secret
}
