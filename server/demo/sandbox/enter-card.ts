import { eq } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/durations'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { newId } from './endpoint'
import { changeIntent, lockIntent, presentIntent, type Intent } from './intent-state'
import { requireSandbox } from './require-sandbox'
import { sandboxPaymentIntents as intents } from './tables'
import { declineOf, recogniseCard } from './test-cards'

const AUTHORISATION_LIFETIME_MS = 7 * DAY_MS

const CANCELED_MESSAGE = 'This payment was cancelled, so your card was not charged. Start the checkout again.'

function authorise(runtime: Runtime, tx: Database, intent: Intent, card: string) {
  if (declineOf(card)) return changeIntent(runtime, tx, intent, 'payment_intent.payment_failed', { card })

  return changeIntent(runtime, tx, intent, 'payment_intent.amount_capturable_updated', {
    card,
    status: 'requires_capture',
    chargeId: newId('ch'),
    captureBefore: addMs(runtime.clock.now(), AUTHORISATION_LIFETIME_MS),
  })
}

/** What Stripe's card form does in the browser. An intent that needs no card is left as it is. */
export async function enterSandboxCard(runtime: Runtime, form: { client_secret: string; card: string }) {
  requireSandbox(runtime)
  const intent = await runtime.db.transaction(async (tx) => {
    const current = await lockIntent(runtime, tx, eq(intents.clientSecret, form.client_secret))
    if (!current) throw notFound('This payment')
    if (current.status !== 'requires_payment_method') return current
    return authorise(runtime, tx, current, recogniseCard(form.card))
  })

  const { id, status, last_payment_error: decline } = presentIntent(intent)
  const message = status === 'canceled' ? CANCELED_MESSAGE : (decline?.message ?? null)
  return { payment_intent: id, status, message }
}
