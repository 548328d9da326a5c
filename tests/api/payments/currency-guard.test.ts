import { expect, it, onTestFinished } from 'vitest'
import { assertCurrencySettles } from '@/server/payments'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { askToPay, newGroup } from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { startSite } from '../../support/site'

const site = startSite()

it('takes no payment after a start without Stripe, until Stripe says that it settles in the currency', async () => {
  const [first, second] = [await newGroup(), await newGroup()]
  site.runtime.config.stripe = { secretKey: 'sk_test_1' }
  onTestFinished(() => void (site.runtime.config.stripe = undefined))

  let settlesIn
  const asked = []
  interceptProvider(site, ({ path }) => {
    asked.push(path)
    if (path.startsWith('/v1/payment_intents')) return undefined
    if (!settlesIn) return providerError(500)
    return Response.json({ country: 'AU', default_currency: settlesIn, available: [{ currency: settlesIn }] })
  })
  const statusOf = async ({ renter, group }) => (await askToPay(renter, group)).status

  await assertCurrencySettles(site.runtime)
  expect(await statusOf(first)).toBe(503)

  settlesIn = 'aud'
  expectConsoleError(/CURRENCY is usd but your Stripe account settles in aud/)
  expect(await statusOf(first)).toBe(503)
  expect(asked).not.toContain('/v1/payment_intents')

  settlesIn = 'usd'
  expect(await statusOf(first)).toBe(200)
  asked.length = 0
  expect(await statusOf(second)).toBe(200)
  expect(asked).toEqual(['/v1/payment_intents'])
})
