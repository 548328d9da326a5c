import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'
import { BRAND_NAME } from '@/lib/brand'
import { getPayment, type Payment } from './payment'
import { payments } from './tables'

/** Writes the payment down. The provider hears of it in `clientSecretOf`, once `tx` has committed. */
export async function openPayment(
  { clock }: Runtime,
  tx: Database,
  details: Pick<Payment, 'orderId' | 'payerId' | 'amountCents' | 'currency'>,
): Promise<Payment> {
  const payment = { ...details, status: 'open', createdAt: clock.now() } as const
  return onlyRow(await tx.insert(payments).values(payment).returning())
}

async function createIntent({ db, stripe }: Runtime, payment: Payment) {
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

/** What the card form needs. The intent is made on first asking; its secret is never stored. */
export async function clientSecretOf(runtime: Runtime, paymentId: string) {
  const payment = await getPayment(runtime.db, paymentId)
  const intent = payment.intentId
    ? await runtime.stripe.paymentIntents.retrieve(payment.intentId)
    : await createIntent(runtime, payment)
  if (!intent.client_secret) throw new Error('The provider gave a payment intent without a secret.')
  return intent.client_secret
}
