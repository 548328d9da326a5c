import { createSandboxTransport } from '@/server/demo'
import { createStripeClient } from '@/server/platform/stripe-client'
import { dispatch } from '../../support/call-api'
import { interceptProvider, providerError } from '../../support/provider-faults'

/**
 * `unheard` acts, loses its answer and fails the look-up too, so only a later attempt learns the truth. `late` answers
 * 500 and acts at the worst moment: after the next attempt has looked, and just before it sends.
 */
export const FAULTS = ['before', 'after', 'unheard', 'refusal', 'late']

/** A move's keys all start with its id. */
const moveOf = (key) => key?.slice(0, 36)

const MOVES_MONEY = /\/(capture|cancel|refunds|transfers)$/

/** Set `fault`, and every call that moves money meets it. */
export function unreliableProvider(site) {
  const provider = { fault: undefined, met: new Set() }
  const unfinished = new Map()
  interceptProvider(site, async ({ method, path, key }, passOn) => {
    const late = unfinished.get(moveOf(key))
    if (late) {
      unfinished.delete(moveOf(key))
      await late.passOn()
      if (key === late.key) return providerError(500)
    }

    const { fault } = provider
    if (!fault || !MOVES_MONEY.test(path)) return undefined
    if (method === 'GET') return fault === 'unheard' ? providerError(503) : undefined

    provider.met.add(fault)
    if (fault === 'refusal') return providerError(400, { type: 'invalid_request_error' })
    if (fault === 'late') unfinished.set(moveOf(key), { key, passOn })
    else if (fault !== 'before') await passOn()
    return providerError(500)
  })
  return provider
}

/** Sends all the news that a payment could ever have had, newest first, whether it is true or not. */
export async function repeatWebhooks(runtime, intentId) {
  const { stripeWebhookSecret: secret, clock } = runtime
  // A client of its own, because the faults are meant for the marketplace's calls and not for the test's.
  const stripe = createStripeClient(
    'sk_test_sandbox',
    createSandboxTransport(() => runtime),
  )
  const { data: refunds } = await stripe.refunds.list({ payment_intent: intentId })
  const events = [
    ...refunds.flatMap(({ id }) => ['failed', 'created'].map((news) => [`refund.${news}`, id])),
    ...['canceled', 'succeeded', 'amount_capturable_updated'].map((news) => [
      `payment_intent.${news}`,
      intentId,
    ]),
  ]
  for (const [type, id] of events) {
    const payload = JSON.stringify({ object: 'event', type, data: { object: { id } } })
    const timestamp = clock.realNow().getTime() / 1000
    const headers = {
      'stripe-signature': stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
    }
    const request = new Request('http://127.0.0.1:3000/api/stripe/webhook', {
      method: 'POST',
      headers,
      body: payload,
    })
    const { status } = await dispatch(request)
    if (status !== 200) throw new Error(`A repeated ${type} was answered with ${status}.`)
  }
}
