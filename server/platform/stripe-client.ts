import Stripe from 'stripe'
import { SECOND_MS } from '@/lib/durations'

/** The SDK's own 80 seconds would outlast the request that waits for the answer. */
const TIMEOUT_MS = 20 * SECOND_MS

export function createStripeClient(secretKey: string, transport?: typeof fetch): Stripe {
  return new Stripe(secretKey, {
    timeout: TIMEOUT_MS,
    telemetry: false,
    httpClient: transport && Stripe.createFetchHttpClient(transport),
  })
}
