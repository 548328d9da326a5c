import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { placeHold, takesCard, tryCard, turnDown } from './authorise-card'
import { lockIntent, presentIntent, type Intent } from './intent-state'
import { requireSandbox } from './require-sandbox'
import { sandboxPaymentIntents as intents } from './tables'
import { recogniseCard } from './test-cards'

const CANCELED_MESSAGE = 'This payment was cancelled, so your card was not charged. Start the checkout again.'

async function actAsPayer(
  runtime: Runtime,
  clientSecret: string,
  act: (tx: Database, intent: Intent) => Intent | Promise<Intent>,
) {
  requireSandbox(runtime)
  const intent = await runtime.db.transaction(async (tx) => {
    const current = await lockIntent(runtime, tx, eq(intents.clientSecret, clientSecret))
    if (!current) throw notFound('This payment')
    return act(tx, current)
  })

  const { id, status, last_payment_error: failure } = presentIntent(intent)
  const message = status === 'canceled' ? CANCELED_MESSAGE : (failure?.message ?? null)
  return { payment_intent: id, status, message }
}

/** What Stripe's card form does in the browser. An intent that needs no card is left as it is. */
export const enterSandboxCard = (runtime: Runtime, form: { client_secret: string; card: string }) =>
  actAsPayer(runtime, form.client_secret, (tx, intent) =>
    takesCard(intent) ? tryCard(runtime, tx, intent, recogniseCard(form.card)) : intent,
  )

/** What the bank's 3-D Secure window does. An intent that has no challenge open is left as it is. */
export const authenticateSandboxCard = (
  runtime: Runtime,
  form: { client_secret: string; outcome: 'pass' | 'fail' },
) =>
  actAsPayer(runtime, form.client_secret, (tx, intent) => {
    if (intent.status !== 'requires_action') return intent
    return (form.outcome === 'pass' ? placeHold : turnDown)(runtime, tx, intent, intent.card)
  })
