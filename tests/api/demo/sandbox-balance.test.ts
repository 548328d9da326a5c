import { randomUUID } from 'node:crypto'
import { beforeEach, expect, it } from 'vitest'
import { findPayoutProfile } from '@/server/payments'
import { call } from '../../support/call-api'
import { bankDoes, changeBalance, leaveAvailable, sandboxBalance } from '../../support/money-cases'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

/** 1.7% and 30 cents come off $1,000. */
const NET = 100_000 - 1730

const stripe = () => site.runtime.stripe

async function charge() {
  const { paymentIntents } = stripe()
  const details = { amount: 100_000, currency: 'usd', capture_method: 'manual', transfer_group: randomUUID() }
  const { id } = await paymentIntents.create(details)
  await paymentIntents.confirm(id, { payment_method: 'pm_card_visa' })
  return paymentIntents.capture(id)
}

const refund = ({ id }, amount) => stripe().refunds.create({ payment_intent: id, amount })

async function transferrer({ latest_charge }) {
  const { accountId } = await findPayoutProfile(site.runtime.db, (await newMember()).profile.id)
  const route = { currency: 'usd', destination: accountId, source_transaction: latest_charge }
  return (amount, options) => stripe().transfers.create({ ...route, amount }, options)
}

/** Each test starts on a Monday at midnight UTC, with nothing pending and nothing available. */
beforeEach(async () => {
  const now = site.runtime.clock.now()
  await advance((14 - ((now.getUTCDay() + 6) % 7)) * 24 - now.getUTCHours())
  await leaveAvailable(0)
})

it('makes a charge available after two business days, less its fee', async () => {
  await advance(4 * 24)
  await charge()
  await advance(4 * 24 - 1)
  expect(await sandboxBalance()).toMatchObject({ available: 0, pending: NET })

  await advance(1)
  expect(await stripe().balance.retrieve()).toMatchObject({
    available: [{ amount: NET, currency: 'usd' }],
    pending: [{ amount: 0 }],
  })
})

it('keeps the fee of a refunded charge', async () => {
  await leaveAvailable(100_000)
  await refund(await charge(), 100_000)
  await advance(48)
  expect((await sandboxBalance()).available).toBe(NET)
})

it('caps transfers by the charge less its refunds', async () => {
  await leaveAvailable(100_000)
  const intent = await charge()
  const transfer = await transferrer(intent)
  await refund(intent, 60_000)
  await expect(transfer(40_001)).rejects.toThrow('less its refunds')
  await expect(transfer(40_000)).resolves.toMatchObject({ amount: 40_000 })
})

it('spares a transfer the need for available balance only until its charge settles', async () => {
  const transfer = await transferrer(await charge())
  await transfer(10_000)
  expect(await sandboxBalance()).toMatchObject({ available: 0, pending: NET - 10_000 })

  await advance(48)
  await leaveAvailable(9999)
  const once = { idempotencyKey: randomUUID() }
  const SHORT = { statusCode: 400, code: 'balance_insufficient' }
  await expect(transfer(10_000, once)).rejects.toMatchObject(SHORT)
  await changeBalance({ top_up: 1 })
  await expect(transfer(10_000, once)).rejects.toMatchObject(SHORT)
  await transfer(10_000)
  expect((await sandboxBalance()).available).toBe(0)
})

it('holds a refund until the available balance covers it', async () => {
  const { id, ...first } = await refund(await charge(), 50_000)
  expect(first).toMatchObject({ status: 'pending', pending_reason: 'insufficient_funds' })

  await advance(48)
  expect((await stripe().refunds.retrieve(id)).status).toBe('succeeded')
  expect((await sandboxBalance()).available).toBe(NET - 50_000)
})

it('fails a refund that 45 days have not funded', async () => {
  const { id } = await refund(await charge(), 100_000)
  await advance(45 * 24 - 1)
  expect((await stripe().refunds.retrieve(id)).status).toBe('pending')

  await advance(1)
  const failed = { status: 'failed', failure_reason: 'insufficient_funds' }
  expect(await stripe().refunds.retrieve(id)).toMatchObject(failed)
  expect((await sandboxBalance()).available).toBe(NET)
})

it('debits nothing for an inquiry, and a chargeback’s sum and fee, of which a win returns the sum', async () => {
  const order = { id: (await charge()).transfer_group }
  const after = (step, amount) => bankDoes(step, order, amount).then(sandboxBalance)
  expect((await after('inquiry', 30_000)).available).toBe(0)
  expect((await after('chargeback')).available).toBe(-32_500)
  expect((await after('lost')).available).toBe(-32_500)
  expect((await after('won')).available).toBe(-2500)
})

it('refunds nothing during a chargeback, and after a loss only the rest of the charge', async () => {
  const intent = await charge()
  await leaveAvailable(200_000)
  await bankDoes('chargeback', { id: intent.transfer_group }, 30_000)
  await expect(refund(intent, 1)).rejects.toMatchObject({ code: 'charge_disputed' })

  await bankDoes('lost', { id: intent.transfer_group })
  await expect(refund(intent, 70_001)).rejects.toMatchObject({ code: 'charge_disputed' })
  expect((await refund(intent, 70_000)).status).toBe('succeeded')
})

it.each([
  ['daily', 2],
  ['weekly', 7],
])('pays out all that is available on a %s schedule', async (payout_interval, days) => {
  await charge()
  await changeBalance({ payout_interval })
  expect((await stripe().accounts.retrieveCurrent()).settings.payouts.schedule.interval).toBe(payout_interval)
  await advance(days * 24 - 1)
  const { available, pending } = await sandboxBalance()
  expect(available + pending).toBe(NET)

  await advance(1)
  await changeBalance({ payout_interval: 'manual' })
  expect(await sandboxBalance()).toEqual({ available: 0, pending: 0, payout_interval: 'manual' })
})

it('refuses what neither a dashboard nor a bank could do', async () => {
  const { transfer_group: order_id } = await charge()
  const statusOf = async (path, body) => (await call('POST', `/api/demo/${path}`, { body })).status
  expect([
    await statusOf('balance', { pay_out: 1 }),
    await statusOf('dispute', { order_id, step: 'chargeback', amount: 100_001 }),
    await statusOf('dispute', { order_id, step: 'won' }),
    await statusOf('dispute', { order_id: randomUUID(), step: 'inquiry' }),
  ]).toEqual([422, 422, 409, 404])
})
