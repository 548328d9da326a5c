import { onTestFinished } from 'vitest'
import { DAY_MS } from '@/lib/calendar/durations'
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

/**
 * Gives the next POST to a matching path Stripe's worst answer: a 500 that it replays under that key for a day, while
 * it may yet do the work, as `finish` does. `keys` are those of every POST to such a path.
 */
export function failIndeterminately(site, paths) {
  const { clock } = site.runtime
  const keys = []
  let first
  interceptProvider(site, ({ method, path, key }, passOn) => {
    if (method !== 'POST' || !paths.test(path)) return undefined
    keys.push(key)
    first ??= { key, passOn, at: clock.now() }
    return key === first.key && clock.now() - first.at < DAY_MS ? providerError(500) : undefined
  })
  return { keys, finish: () => first.passOn() }
}
