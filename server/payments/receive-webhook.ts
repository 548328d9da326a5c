import type Stripe from 'stripe'
import { recordIdentityCheck } from '@/server/accounts'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { refreshChargeback } from './chargeback'
import { findPaymentByIntent } from './payment'
import { checkPayoutSchedule } from './payout-schedule'
import { checkPayoutAccount } from './payout-status'
import { followRefund } from './recovery/compare-order'
import { refreshPayment } from './refresh-payment'
import { checkBalance } from './shortfall'
import { recordTransfer } from './transfer'

/** What follows the secret in either of the SDK's signature checks. */
const freshness = ({ stripe, clock }: Runtime) =>
  [stripe.webhooks.DEFAULT_TOLERANCE, undefined, clock.realNow().getTime()] as const

function refuseSignature(): never {
  throw refusal(400, 'The webhook signature is not valid')
}

async function refreshIntent(runtime: Runtime, { id }: Stripe.PaymentIntent) {
  // The Stripe account may take payments that are not the marketplace's.
  const payment = await findPaymentByIntent(runtime.db, id)
  if (payment) await refreshPayment(runtime, payment)
}

/** An event only says which object to fetch again, so events are safe in any order and any number. */
export async function receiveWebhook(runtime: Runtime, payload: string, signature: string) {
  const event = await runtime.stripe.webhooks
    .constructEventAsync(payload, signature, runtime.stripeWebhookSecret, ...freshness(runtime))
    .catch(refuseSignature)

  switch (event.type) {
    case 'payment_intent.amount_capturable_updated':
    case 'payment_intent.succeeded':
    case 'payment_intent.canceled':
      await refreshIntent(runtime, event.data.object)
      break
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
      await followRefund(runtime, await runtime.stripe.refunds.retrieve(event.data.object.id))
      break
    case 'transfer.reversed':
      await recordTransfer(runtime, await runtime.stripe.transfers.retrieve(event.data.object.id))
      break
    case 'charge.dispute.created':
    case 'charge.dispute.updated':
    case 'charge.dispute.closed':
    case 'charge.dispute.funds_withdrawn':
    case 'charge.dispute.funds_reinstated':
      await refreshChargeback(runtime, event.data.object.id)
      break
    case 'balance.available':
      await checkBalance(runtime)
      break
    case 'balance_settings.updated':
      await checkPayoutSchedule(runtime)
      break
    case 'identity.verification_session.verified':
    case 'identity.verification_session.requires_input':
      await recordIdentityCheck(runtime, event.data.object.id)
      break
  }
}

/** News of connected accounts comes as thin events, to an endpoint with a signing secret of its own. */
export async function receiveAccountEvent(runtime: Runtime, payload: string, signature: string) {
  const { config, stripe } = runtime
  const secret = config.stripe ? config.stripe.accountEventsSecret : runtime.stripeWebhookSecret
  if (!secret) throw refusal(400, 'STRIPE_ACCOUNT_EVENTS_SECRET is not set')
  const event = await stripe
    .parseEventNotificationAsync(payload, signature, secret, ...freshness(runtime))
    .catch(refuseSignature)

  switch (event.type) {
    case 'v2.core.account[configuration.recipient].capability_status_updated':
    case 'v2.core.account.closed':
      await checkPayoutAccount(runtime, event.related_object.id)
  }
}
