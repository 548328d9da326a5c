import { vi } from 'vitest'
import { createStripeClient } from '@/server/platform/stripe-client'
import { providerCases } from '../support/provider-cases'

const { STRIPE_SECRET_KEY: key, STRIPE_TEST_ACCOUNT: account } = process.env
const stripe = createStripeClient(key)

providerCases({
  client: () => stripe,
  eventually: (check) => vi.waitFor(check, { timeout: 300_000, interval: 3000 }),
  payableAccount: account && (() => account),
})
