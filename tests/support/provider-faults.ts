import { onTestFinished } from 'vitest'
import { createSandboxTransport } from '@/server/demo'
import { createStripeClient } from '@/server/platform/stripe-client'

/** An error answer that the SDK passes on at once, as it does Stripe's. */
export const providerError = (status, error = {}) =>
  Response.json(
    { error: { type: 'api_error', message: 'The provider failed.', ...error } },
    { status, headers: { 'stripe-should-retry': 'false' } },
  )

/**
 * Stands between the SDK and the sandbox until the test ends. `intercept` gets each call and a function that
 * passes it on; when it gives nothing back, the sandbox answers. Returns the list of calls made.
 */
export function interceptProvider({ runtime }, intercept = () => undefined) {
  const sandbox = createSandboxTransport(() => runtime)
  const original = runtime.stripe
  const calls = []

  runtime.stripe = createStripeClient('sk_test_sandbox', async (url, init) => {
    const path = new URL(url).pathname
    const [, , , id, action] = path.split('/')
    const key = new Headers(init.headers).get('idempotency-key')
    const call = { action: action ?? (id ? 'retrieve' : 'create'), id, key }
    calls.push(call)
    const passOn = () => sandbox(url, init)
    return (await intercept({ ...call, method: init.method, path }, passOn)) ?? passOn()
  })
  onTestFinished(() => void (runtime.stripe = original))
  return calls
}
