import type Stripe from 'stripe'
import { recordIdentityCheck } from '@/server/accounts'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { findPaymentByIntent } from './payment'
import { refreshPayment } from './refresh-payment'

async function verify({ stripe, stripeWebhookSecret, clock }: Runtime, payload: string, signature: string) {
  try {
    return await stripe.webhooks.constructEventAsync(
      payload,
      signature,
      stripeWebhookSecret,
      stripe.webhooks.DEFAULT_TOLERANCE,
      undefined,
      clock.realNow().getTime(),
    )
  } catch {
    throw refusal(400, 'The webhook signature is not valid')
  }
}

async function refreshIntent(runtime: Runtime, { id }: Stripe.PaymentIntent) {
  // The Stripe account may take payments that are not the marketplace's.
  const payment = await findPaymentByIntent(runtime.db, id)
  if (payment) await refreshPayment(runtime, payment)
}

/** An event only says which object to fetch again, so events are safe in any order and any number. */
export async function receiveWebhook(runtime: Runtime, payload: string, signature: string) {
  const event = await verify(runtime, payload, signature)
  switch (event.type) {
    case 'payment_intent.amount_capturable_updated':
    case 'payment_intent.succeeded':
    case 'payment_intent.canceled':
      await refreshIntent(runtime, event.data.object)
      break
    case 'identity.verification_session.verified':
    case 'identity.verification_session.requires_input':
      await recordIdentityCheck(runtime, event.data.object.id)
      break
  }
}
