import { createHash } from 'node:crypto'
import Stripe from 'stripe'
import { SECOND_MS } from '@/lib/calendar/durations'

/** The SDK's own 80 seconds would outlast the request that waits for the answer. */
const TIMEOUT_MS = 20 * SECOND_MS

function addressOf(apiUrl: string) {
  const { protocol, hostname, port } = new URL(apiUrl)
  const isPlain = protocol === 'http:'
  return { protocol: isPlain ? 'http' : 'https', host: hostname, port: port || (isPlain ? 80 : 443) } as const
}

/** `route` is the sandbox's transport, or an address in place of Stripe's own. */
export function createStripeClient(secretKey: string, route?: typeof fetch | string): Stripe {
  return new Stripe(secretKey, {
    timeout: TIMEOUT_MS,
    telemetry: false,
    ...(typeof route === 'string' && addressOf(route)),
    ...(typeof route === 'function' && { httpClient: Stripe.createFetchHttpClient(route) }),
  })
}

/** The options for a request that has no row to take an idempotency key from. The same facts give the same key. */
export const keyedBy = (...facts: unknown[]) => ({
  idempotencyKey: createHash('sha256').update(JSON.stringify(facts)).digest('hex'),
})
