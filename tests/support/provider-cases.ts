import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { PAYOUT_INTERVALS } from '@/lib/payments/payout-rules'
import { openConnectedAccount } from '@/server/payments/connected-account'

const WRONG_STATE = { statusCode: 400, code: 'payment_intent_unexpected_state' }
const RETURN_URL = 'https://example.com/return'

/**
 * What the marketplace relies on, asked of the sandbox and of Stripe alike. `eventually` retries a check until
 * the provider has had time; `payableAccount` gives the id of an onboarded account, if there is one.
 */
export function providerCases({ client, eventually, payableAccount }) {
  async function pay(paymentMethod) {
    const { default_currency: currency } = await client().accounts.retrieveCurrent()
    const { id } = await client().paymentIntents.create({
      amount: 10_500,
      currency,
      capture_method: 'manual',
      allowed_payment_method_types: ['card'],
      transfer_group: randomUUID(),
    })
    return client().paymentIntents.confirm(id, { payment_method: paymentMethod, return_url: RETURN_URL })
  }
  const charge = async (method = 'pm_card_visa') => client().paymentIntents.capture((await pay(method)).id)
  const refund = ({ id }, amount, options) =>
    client().refunds.create({ payment_intent: id, amount, metadata: { move_id: 'a' } }, options)
  const transfer = ({ currency, latest_charge }, destination, amount) =>
    client().transfers.create({ amount, currency, destination, source_transaction: latest_charge })

  it('holds a payment, and captures it once', async () => {
    const held = await pay('pm_card_visa')
    expect(held).toMatchObject({ status: 'requires_capture', amount_capturable: 10_500 })
    expect(await client().paymentIntents.capture(held.id)).toMatchObject({
      status: 'succeeded',
      amount_received: 10_500,
    })
    await expect(client().paymentIntents.capture(held.id)).rejects.toMatchObject(WRONG_STATE)
  })

  it('releases a hold for good', async () => {
    const { id } = await pay('pm_card_au')
    expect((await client().paymentIntents.cancel(id)).status).toBe('canceled')
    await expect(client().paymentIntents.capture(id)).rejects.toMatchObject(WRONG_STATE)
  })

  it.each([
    ['pm_card_visa_chargeDeclined', 'generic_decline'],
    ['pm_card_visa_chargeDeclinedInsufficientFunds', 'insufficient_funds'],
  ])('declines %s and asks for another card', async (method, decline_code) => {
    const payment_intent = { status: 'requires_payment_method' }
    await expect(pay(method)).rejects.toMatchObject({ statusCode: 402, decline_code, payment_intent })
  })

  it('stops for 3-D Secure', async () => {
    expect((await pay('pm_card_authenticationRequired')).status).toBe('requires_action')
  })

  it('refunds in parts up to the charge, and once for each key', async () => {
    const intent = await charge()
    const once = { idempotencyKey: randomUUID() }
    const { id } = await refund(intent, 10_000, once)
    expect((await refund(intent, 10_000, once)).id).toBe(id)
    await expect(refund(intent, 1, once)).rejects.toMatchObject({ rawType: 'idempotency_error' })
    await expect(refund(intent, 501)).rejects.toMatchObject({ statusCode: 400 })

    const { data } = await client().refunds.list({ payment_intent: intent.id })
    expect(data).toMatchObject([{ id, status: 'succeeded', metadata: { move_id: 'a' } }])
  })

  it.each([
    ['pm_card_pendingRefund', 'pending', 'succeeded'],
    ['pm_card_refundFail', 'succeeded', 'failed'],
  ])('takes a refund to %s from %s to %s', async (method, first, later) => {
    const { id, status } = await refund(await charge(method), 500)
    expect(status).toBe(first)
    await eventually(async () => expect((await client().refunds.retrieve(id)).status).toBe(later))
  })

  it('refuses to refund a disputed charge', async () => {
    const intent = await charge('pm_card_createDispute')
    await eventually(async () => {
      const { data } = await client().disputes.list({ payment_intent: intent.id })
      expect(data).toMatchObject([{ status: 'needs_response', amount: 10_500 }])
    })
    await expect(refund(intent, 500)).rejects.toMatchObject({ code: 'charge_disputed' })
  })

  it('refunds a charge that is under an inquiry', async () => {
    const intent = await charge('pm_card_createDisputeInquiry')
    await eventually(async () => {
      const { data } = await client().disputes.list({ payment_intent: intent.id })
      expect(data).toMatchObject([{ status: 'warning_needs_response', is_charge_refundable: true }])
    })
    expect((await refund(intent, 500)).amount).toBe(500)
  })

  it('tells the platform its own payout schedule and balance', async () => {
    const { settings, default_currency: currency } = await client().accounts.retrieveCurrent()
    expect(PAYOUT_INTERVALS).toContain(settings.payouts.schedule.interval)
    const { available } = await client().balance.retrieve()
    expect(available).toContainEqual(expect.objectContaining({ currency, amount: expect.any(Number) }))
  })

  it('gives a new account an onboarding link, and no transfers', async () => {
    const { accounts, accountLinks } = client().v2.core
    const holder = { display_name: 'Demo Member', contact_email: 'member@example.com', metadata: {} }
    const { id } = await openConnectedAccount(client(), holder, randomUUID())
    const { configuration } = await accounts.retrieve(id, { include: ['configuration.recipient'] })
    expect(configuration.recipient.capabilities.stripe_balance.stripe_transfers.status).toBe('restricted')
    expect(configuration.recipient.capabilities.stripe_balance.payouts.status).toBe('restricted')
    expect((await client().payouts.list({}, { stripeAccount: id })).data).toEqual([])

    const account_onboarding = { refresh_url: RETURN_URL, return_url: RETURN_URL }
    const { url } = await accountLinks.create({
      account: id,
      use_case: { type: 'account_onboarding', account_onboarding },
    })
    expect(URL.canParse(url)).toBe(true)
    await expect(transfer(await charge(), id, 500)).rejects.toMatchObject({ statusCode: 400 })
  })

  it.runIf(payableAccount)('transfers up to the charge, within its transfer group', async () => {
    const [intent, account] = [await charge(), await payableAccount()]
    const { id } = await transfer(intent, account, 10_000)
    await expect(transfer(intent, account, 501)).rejects.toMatchObject({ statusCode: 400 })
    expect((await client().transfers.list({ transfer_group: intent.transfer_group })).data).toMatchObject([
      { id },
    ])
  })
}
