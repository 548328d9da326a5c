import type Stripe from 'stripe'
import type { Runtime } from '@/server/platform/runtime'
import { advancePayment, getPayment, type LaterStatus, type Payment } from './payment'
import { wakeMoves } from './request-move'

const STATUS_OF_INTENT: Partial<Record<Stripe.PaymentIntent.Status, LaterStatus>> = {
  requires_capture: 'authorised',
  succeeded: 'captured',
  canceled: 'released',
}

/** Brings a payment into line with what the provider has just said of its intent. */
export function recordIntent(runtime: Runtime, { id }: Payment, intent: Stripe.PaymentIntent) {
  const status = STATUS_OF_INTENT[intent.status]
  const chargeId = typeof intent.latest_charge === 'string' ? intent.latest_charge : undefined

  return runtime.db.transaction(async (tx) => {
    const isNews = status && (await advancePayment(runtime, tx, id, { status, chargeId }))
    const payment = await getPayment(tx, id)
    if (isNews) await wakeMoves(runtime, tx, payment)
    return payment
  })
}

/** Asks the provider. Neither a webhook's body nor the browser's word is ever believed. */
export async function refreshPayment(runtime: Runtime, payment: Payment): Promise<Payment> {
  if (!payment.intentId) return payment
  return recordIntent(runtime, payment, await runtime.stripe.paymentIntents.retrieve(payment.intentId))
}
