import { describe, expect, it, onTestFinished } from 'vitest'
import {
  assertCurrencySettles,
  listMoneyCases,
  moneyOfOrders,
  requestRefund,
  requestTransfer,
} from '@/server/payments'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { booksOf, enterCard, mailAbout, setStatus, newGroup, startCheckout } from '../../support/orders'
import {
  deletePayouts,
  followOnboardingLink,
  PAYOUT_FIELDS,
  PAYOUTS,
  setUpPayouts,
} from '../../support/payouts'
import { interceptProvider } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

const save = ({ token }, fields, path = PAYOUTS) =>
  call('POST', path, { token, body: { ...PAYOUT_FIELDS, ...fields } })

/** An order with $105 captured. */
async function charged(card) {
  const { owner, renter, group } = await newGroup()
  const { payment_intent } = await enterCard(await startCheckout(renter, group), card)
  await advance(0)
  await setStatus(owner, group, 'Accepted')
  await advance(0)
  return { id: group.id, owner, renter, payment_intent }
}

const ask = (request, { id, owner }, amountCents) =>
  site.runtime.db.transaction((tx) =>
    request(site.runtime, tx, { orderId: id, ownerId: owner.profile.id, amountCents, reason: 'Rent' }),
  )

const moneyOf = async ({ id }) => (await moneyOfOrders(site.runtime.db, [id])).get(id)
const caseOf = async ({ id }) =>
  (await listMoneyCases(site.runtime.db)).find(({ order_id }) => order_id === id)
const resolve = async (order, action, member) =>
  call(
    'POST',
    `/api/admin/money-cases/${(await caseOf(order)).id}/${action}`,
    member ?? (await newMember({ operator: true })),
  )

describe('the payout profile', () => {
  it('is kept once, and only for its own member', async () => {
    const [owner, other] = [await newMember(), await newMember()]
    const { data } = await save(owner, { abn: '51 824 753 556', is_gst_registered: true })
    expect(await ok('GET', PAYOUTS, owner)).toEqual([
      {
        ...PAYOUT_FIELDS,
        id: data.id,
        abn: '51824753556',
        is_gst_registered: true,
        status: 'active',
        bank_problem: null,
      },
    ])

    const path = `${PAYOUTS}/${data.id}`
    expect((await save(owner, { abn: '' }, path)).data).toMatchObject({ id: data.id, abn: null })
    expect([(await save(other, {}, path)).status, (await call('DELETE', path, other)).status]).toEqual([
      404, 404,
    ])
  })

  it.each([
    ['abn', { abn: '51 824 753 557' }],
    ['abn', { is_gst_registered: true }],
    ['date_of_birth', { date_of_birth: '31/02/1990' }],
    ['date_of_birth', { date_of_birth: '01/01/2015' }],
    ['legal_name', { legal_name: ' ' }],
  ])('refuses a bad %s: %o', async (field, fields) => {
    const { status, errors } = await save(await newMember(), fields)
    expect([status, Object.keys(errors)]).toEqual([422, [field]])
  })

  it('is not active after a return without finishing, and its link works once', async () => {
    const owner = await newMember()
    await deletePayouts(owner)
    const path = `${PAYOUTS}/${(await save(owner)).data.id}`
    const { url } = await ok('POST', `${path}/link`, owner)

    expect((await followOnboardingLink(url, 'left')).return_url).toMatch(/\/settings\/payouts$/)
    expect((await followOnboardingLink(url)).return_url).toMatch(/link=expired$/)
    expect((await ok('POST', `${path}/check`, owner)).status).toBe('incomplete')
  })
})

describe('refunds and transfers', () => {
  it('owe an owner without payouts, refund meanwhile, and pay once they are set up', async () => {
    const order = await charged()
    await deletePayouts(order.owner)
    await ask(requestTransfer, order, 10_000)
    await ask(requestRefund, order, 500)
    await expect(ask(requestRefund, order, 1)).rejects.toThrow('1 cents more than was captured')
    expect(await booksOf(order)).toMatchObject({ refunded: 500, transferred: 0 })
    expect(await ok('GET', `${PAYOUTS}/balance`, order.owner)).toEqual({ owed: 10_000, paid: 0 })

    await setUpPayouts(order.owner)
    expect((await booksOf(order)).transferred).toBe(10_000)
    expect(await ok('GET', `${PAYOUTS}/balance`, order.owner)).toEqual({ owed: 0, paid: 10_000 })
  })

  it('owe a pending refund until it arrives', async () => {
    const order = await charged('4000000000007726')
    await ask(requestRefund, order, 500)
    await advance(0)
    expect([(await moneyOf(order)).refundsOwed, (await caseOf(order)).kind]).toEqual([500, 'refund_pending'])
    await advance(1)
    expect([(await moneyOf(order)).refunded, await caseOf(order)]).toEqual([500, undefined])
  })

  it('owe a refund again when it fails, until the operator deals with it', async () => {
    expectConsoleError(/a refund failed/)
    const order = await charged('4000000000005126')
    await ask(requestRefund, order, 10_500)
    await advance(2)
    expect(await moneyOf(order)).toMatchObject({ refunded: 0, refundsOwed: 10_500 })
    expect(await mailAbout(order.renter, 'Your refund did not reach')).toMatchObject([
      { text: expect.stringContaining('$105.00') },
    ])
    expect((await resolve(order, 'retry', order.owner)).status).toBe(404)

    await resolve(order, 'retry')
    expect((await booksOf(order)).refunded).toBe(10_500)
    await advance(2)
    await resolve(order, 'close')
    expect(await moneyOf(order)).toMatchObject({ refunded: 10_500, refundsOwed: 0 })
  })

  it('pause during a chargeback, and go on when it is won', async () => {
    const order = await charged('4000000000000259')
    await ask(requestTransfer, order, 10_000)
    expect((await booksOf(order)).transferred).toBe(0)
    expect([(await moneyOf(order)).isPaused, (await resolve(order, 'close')).status]).toEqual([true, 409])

    const { disputes } = site.runtime.stripe
    const { data } = await disputes.list({ payment_intent: order.payment_intent })
    await disputes.update(data[0].id, { evidence: { uncategorized_text: 'winning_evidence' } })
    expect([(await booksOf(order)).transferred, await caseOf(order)]).toEqual([10_000, undefined])
  })
})

it('refuses a currency that the account does not settle in', async () => {
  const balance = { available: [{ currency: 'aud' }] }
  interceptProvider(site, ({ path }) =>
    Response.json(path === '/v1/account' ? { default_currency: 'aud' } : balance),
  )
  await expect(assertCurrencySettles(site.runtime)).rejects.toThrow(
    'is usd but your Stripe account settles in aud',
  )

  site.runtime.config.currency = 'aud'
  onTestFinished(() => void (site.runtime.config.currency = 'usd'))
  await expect(assertCurrencySettles(site.runtime)).resolves.toBeUndefined()
})
