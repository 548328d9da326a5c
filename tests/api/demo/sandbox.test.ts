import { randomUUID } from 'node:crypto'
import { describe, expect, it, onTestFinished } from 'vitest'
import { TEST_CARDS } from '@/lib/payments/test-cards'
import { members } from '@/server/accounts/tables'
import { findSandboxIdentityCheck } from '@/server/demo'
import { findPayoutProfile } from '@/server/payments'
import { call, ok } from '../../support/call-api'
import { enterCard } from '../../support/orders'
import { providerCases } from '../../support/provider-cases'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

const intents = () => site.runtime.stripe.paymentIntents
const PARAMS = {
  amount: 10_500,
  currency: 'aud',
  capture_method: 'manual',
  allowed_payment_method_types: ['card'],
}
const WRONG_STATE = { statusCode: 400, code: 'payment_intent_unexpected_state' }

async function authorisedIntent() {
  const intent = await intents().create(PARAMS)
  await enterCard(intent.client_secret)
  return intent.id
}

describe('the cases shared with Stripe', () => {
  providerCases({
    client: () => site.runtime.stripe,
    eventually: (check) => advance(1).then(check),
    payableAccount: async () =>
      (await findPayoutProfile(site.runtime.db, (await newMember()).profile.id)).accountId,
  })
})

describe('payment intents', () => {
  it('cannot be captured without a card, or paid once cancelled', async () => {
    const { id, client_secret: secret } = await intents().create(PARAMS)
    await expect(intents().capture(id)).rejects.toMatchObject(WRONG_STATE)

    await intents().cancel(id)
    expect((await enterCard(secret)).status).toBe('canceled')
  })

  it.each([
    [{ payment_method_types: ['card'] }, 'parameter_unknown'],
    [{ amount: 49 }, 'amount_too_small'],
    [{ amount: 100_000_000 }, 'amount_too_large'],
  ])('refuse %o', async (change, code) => {
    await expect(intents().create({ ...PARAMS, ...change })).rejects.toMatchObject({ statusCode: 400, code })
  })

  it('answer 404 when unknown', async () => {
    await expect(intents().retrieve('pi_unknown')).rejects.toMatchObject({
      statusCode: 404,
      code: 'resource_missing',
    })
    expect(
      (await call('POST', '/api/demo/pay', { body: { client_secret: 'none', card: '4242' } })).status,
    ).toBe(404)
  })

  it('lapse seven days after they are authorised', async () => {
    const id = await authorisedIntent()
    await advance(7 * 24 - 1)
    expect((await intents().retrieve(id)).status).toBe('requires_capture')

    await advance(1)
    expect(await intents().retrieve(id)).toMatchObject({
      status: 'canceled',
      cancellation_reason: 'automatic',
    })
  })
})

describe('cards', () => {
  const authenticate = (client_secret, outcome) =>
    ok('POST', '/api/demo/authenticate', { body: { client_secret, outcome } })

  it('holds nothing after a failed 3-D Secure challenge', async () => {
    const { client_secret: secret } = await intents().create(PARAMS)
    expect((await enterCard(secret, '4000002760003184')).status).toBe('requires_action')
    expect((await authenticate(secret, 'fail')).message).toContain('could not confirm')
    expect((await authenticate(secret, 'pass')).status).toBe('requires_payment_method')
  })

  it.each(TEST_CARDS)('treats "$label" as the card form says', async ({ number, isApproved }) => {
    const { client_secret: secret } = await intents().create(PARAMS)
    await enterCard(secret, number)
    const { status, message } = await authenticate(secret, 'pass')
    expect(status).toBe(isApproved ? 'requires_capture' : 'requires_payment_method')
    expect(message === null).toBe(isApproved)
  })

  it('declines any other number and says why', async () => {
    const { client_secret: secret } = await intents().create(PARAMS)
    expect((await enterCard(secret, '4111 1111 1111 1112')).message).toContain('only test cards')
    expect((await enterCard(secret, '4242 4242 4242 4242')).status).toBe('requires_capture')
  })
})

describe('idempotency keys', () => {
  it('replay the first answer for a day, and refuse other parameters', async () => {
    const once = { idempotencyKey: randomUUID() }
    await expect(intents().create({ ...PARAMS, amount: 1 }, once)).rejects.toMatchObject({ statusCode: 400 })
    const first = await intents().create(PARAMS, once)

    expect((await intents().create(PARAMS, once)).id).toBe(first.id)
    await expect(intents().create({ ...PARAMS, amount: 99 }, once)).rejects.toMatchObject({
      rawType: 'idempotency_error',
    })
    await advance(24)
    expect((await intents().create(PARAMS, once)).id).not.toBe(first.id)
  })

  it('replay a failure too', async () => {
    const once = { idempotencyKey: randomUUID() }
    const { id, client_secret: secret } = await intents().create(PARAMS)
    await expect(intents().capture(id, {}, once)).rejects.toMatchObject(WRONG_STATE)

    await enterCard(secret)
    await expect(intents().capture(id, {}, once)).rejects.toMatchObject(WRONG_STATE)
  })
})

describe('the identity check', () => {
  it('verifies a member by its webhook alone, after a failed try', async () => {
    const member = await newMember()
    await site.runtime.db.update(members).set({ identityVerifiedAt: null })
    const { url } = await ok('POST', '/api/verify/identity/start', member)
    const [, id] = url.split('/demo/identity/')

    async function statusAfter(outcome) {
      await ok('POST', '/api/demo/identity', { body: { session_id: id, outcome } })
      await advance(0)
      return (await ok('GET', '/api/settings/profile', member)).status
    }

    expect(await statusAfter('failed')).toBe(1)
    expect(await statusAfter('verified')).toBe(2)
    expect(await statusAfter('failed')).toBe(2)
    expect(await findSandboxIdentityCheck(site.runtime, id)).toMatchObject({ outcome: 'verified' })
    expect(await findSandboxIdentityCheck(site.runtime, 'vs_unknown')).toBeUndefined()
  })
})

it('is off while Stripe keys are set', async () => {
  const { config } = site.runtime
  config.stripe = { secretKey: 'sk_test_1', publishableKey: 'pk_test_1', webhookSecret: 'whsec_1' }
  onTestFinished(() => void (config.stripe = undefined))

  const answers = [
    await call('POST', '/api/demo/pay', { body: { client_secret: 'any', card: '4242424242424242' } }),
    await call('POST', '/api/demo/identity', { body: { session_id: 'any', outcome: 'verified' } }),
    await call('GET', `/api/demo/payments?order_id=${randomUUID()}`),
  ]
  expect(answers.map(({ status }) => status)).toEqual([409, 409, 409])
})
