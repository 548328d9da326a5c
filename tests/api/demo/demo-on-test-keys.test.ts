import { http, HttpResponse } from 'msw'
import { beforeEach, expect, it, vi } from 'vitest'
import { createMember } from '@/server/accounts'
import { openService } from '@/server/command/open-service'
import { readConfig } from '@/server/platform/config/read-config'
import { emptyInstallations, whileOpen } from '../../support/installations'
import { network } from '../../support/network'
import { newMember } from '../../support/site'

const newInstallation = emptyInstallations()

const { stripe } = readConfig({
  STRIPE_SECRET_KEY: 'sk_test_1',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_1',
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
})

const withKeys = (installation, currency = installation.config.currency) => ({
  ...installation,
  config: { ...installation.config, stripe, currency },
})

const start = async (installation) => (await openService(installation)).close()

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const answers = {
    account: { country: 'AU', default_currency: 'aud' },
    balance: { available: [{ currency: 'aud' }] },
  }
  network.use(
    http.get('https://api.stripe.com/v1/:name', ({ params }) => HttpResponse.json(answers[params.name])),
  )
})

it('starts only in a currency that the account settles in', async () => {
  const installation = await newInstallation()
  await expect(start(withKeys(installation, 'usd'))).rejects.toThrow(
    'CURRENCY is usd but your Stripe account settles in aud',
  )
  await expect(start(withKeys(installation, 'aud'))).resolves.toBeUndefined()
})

it('refuses a database that the sandbox has used, which still opens without the keys', async () => {
  const installation = await newInstallation()
  await whileOpen(installation, () => newMember())

  await expect(start(withKeys(installation))).rejects.toThrow("holds the sandbox's payments or accounts")
  await expect(start(installation)).resolves.toBeUndefined()
})

it('keeps the sandbox from a database that Stripe has used', async () => {
  const installation = await newInstallation()
  await whileOpen(withKeys(installation), (runtime) =>
    createMember(runtime, { email: 'zoe@example.com', identityCheckId: 'vs_madeAtStripe' }),
  )

  await expect(start(installation)).rejects.toThrow('holds payments or accounts made at Stripe')
  await expect(start(withKeys(installation, 'aud'))).resolves.toBeUndefined()
})
