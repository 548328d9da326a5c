import { beforeEach, describe, expect, it } from 'vitest'
import { assertPayoutsAreManual, requestRefund, requestTransfer } from '@/server/payments'
import { ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { casesOf, changeBalance, leaveAvailable, reconcile, resolveCaseOf } from '../../support/money-cases'
import { askToPay, booksOf, mailAbout, setStatus, newGroup, newRental } from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

const ask = (request, { order, owner }, amountCents) =>
  site.runtime.db
    .transaction((tx) =>
      request(site.runtime, tx, {
        orderId: order.id,
        ownerId: owner.profile.id,
        amountCents,
        reason: 'Rent',
      }),
    )
    .then(() => advance(0))

const moneyQueue = (operator) => ok('GET', '/api/admin/queue?filter=money', operator)

beforeEach(async () => {
  await changeBalance({ payout_interval: 'manual' })
  await leaveAvailable(1_000_000)
})

describe('automatic payouts', () => {
  /** Stripe says so when asked, and sends no event. */
  function scheduleChangedUnheard() {
    const schedule = { interval: 'daily' }
    interceptProvider(site, ({ path }) =>
      path === '/v1/account' ? Response.json({ settings: { payouts: { schedule } } }) : undefined,
    )
    return schedule
  }

  it('keep a new live site from starting', async () => {
    await expect(assertPayoutsAreManual(site.runtime)).resolves.toBeUndefined()
    scheduleChangedUnheard()
    await expect(assertPayoutsAreManual(site.runtime)).rejects.toThrow('payout schedule to manual')
  })

  it('close checkout and tell the operator once, until they are manual again', async () => {
    const [operator, { renter, group }] = [await newMember({ operator: true }), await newGroup()]
    await changeBalance({ payout_interval: 'monthly' })
    await advance(1)
    await advance(0)
    expect(await askToPay(renter, group)).toMatchObject({
      status: 503,
      message: expect.stringContaining('Nothing was charged'),
    })
    expect((await ok('GET', '/api/cart', renter))[0].held_until).toBeNull()
    expect(await moneyQueue(operator)).toMatchObject([{ title: 'Checkout is closed' }])
    expect(await mailAbout(operator, 'Checkout is closed')).toHaveLength(1)

    await changeBalance({ payout_interval: 'manual' })
    expect((await askToPay(renter, group)).status).toBe(200)
    expect(await moneyQueue(operator)).toEqual([])
  })

  it('let a site with orders start, and those orders go on', async () => {
    const [{ owner, order }, { renter, group }] = [await newRental(), await newGroup()]
    const schedule = scheduleChangedUnheard()
    await assertPayoutsAreManual(site.runtime)
    expect((await askToPay(renter, group)).status).toBe(503)
    await setStatus(owner, order, 'Canceled', 'It is broken')
    expect((await booksOf(order)).refunded).toBe(60_500)

    schedule.interval = 'manual'
    await advance(1)
    await advance(0)
    expect((await askToPay(renter, group)).status).toBe(200)
  })

  it('are noticed by a running live site within five minutes, with no event', async () => {
    const { runtime } = site
    const { renter, group } = await newGroup()
    await advance(0)
    await advance(5 / 60)
    scheduleChangedUnheard()
    runtime.config.isDemo = false
    await runtime.jobs.sweepDeadlines()
    await runtime.jobs.drain().finally(() => (runtime.config.isDemo = true))
    expect((await askToPay(renter, group)).status).toBe(503)
  })
})

describe('when the balance is short', () => {
  /** A $605 charge that has settled, with so much of the platform's balance left. */
  async function drained(available) {
    const operator = await newMember({ operator: true })
    const rental = await newRental({ from: 100 })
    await advance(5 * 24)
    await leaveAvailable(available)
    return { ...rental, operator }
  }

  it('a payout waits as long as it takes, and the operator is told the sum once', async () => {
    const rental = await drained(4000)
    const { order, operator } = rental
    const calls = interceptProvider(site)
    await ask(requestTransfer, rental, 10_000)
    for (let days = 0; days < 3; days += 1) await advance(24)

    expect(await moneyQueue(operator)).toMatchObject([
      {
        stake: { amount: 10_000 },
        summary: expect.stringContaining('by US$60.00'),
        money_actions: ['retry'],
      },
    ])
    await changeBalance({ top_up: 5999 })
    expect((await casesOf(order))[0].summary).toContain('by US$0.01')
    expect((await booksOf(order)).transferred).toBe(0)

    await changeBalance({ top_up: 1 })
    expect([(await booksOf(order)).transferred, await casesOf(order)]).toEqual([10_000, []])
    expect(await mailAbout(operator, 'Top up')).toMatchObject([
      { subject: 'Top up your Stripe balance by US$60.00' },
    ])
    expect(calls.filter(({ action, key }) => action === 'create' && key)).toHaveLength(2)
  })

  it('a payout holds up no refund, and goes within the day that Stripe replays its refusal', async () => {
    const rental = await drained(4000)
    await ask(requestTransfer, rental, 10_000)
    await ask(requestRefund, rental, 3000)
    expect(await booksOf(rental.order)).toMatchObject({ refunded: 3000, transferred: 0 })

    await changeBalance({ top_up: 9000 })
    expect((await booksOf(rental.order)).transferred).toBe(10_000)
  })

  it.each([
    ['the next check', () => advance(5 / 60)],
    ['the operator’s retry', (order) => resolveCaseOf(order, 'retry')],
  ])('a top-up that brings no event is found by %s', async (_, act) => {
    const rental = await drained(0)
    await ask(requestTransfer, rental, 10_000)
    let isDown = true
    interceptProvider(site, ({ path }) =>
      isDown && path === '/v1/balance' ? Response.json({ available: [] }) : undefined,
    )
    await changeBalance({ top_up: 10_000 })
    expect((await booksOf(rental.order)).transferred).toBe(0)

    isDown = false
    await act(rental.order)
    expect((await booksOf(rental.order)).transferred).toBe(10_000)
  })

  it('a payout is never parked, however often Stripe turns it down', async () => {
    const rental = await drained(1_000_000)
    const short = { type: 'invalid_request_error', code: 'balance_insufficient' }
    let refusals = 0
    interceptProvider(site, ({ method, path }) =>
      method === 'POST' && path === '/v1/transfers' && refusals++ < 12
        ? providerError(400, short)
        : undefined,
    )
    await ask(requestTransfer, rental, 10_000)
    for (let checks = 0; checks < 12; checks += 1) await advance(1)
    expect([(await booksOf(rental.order)).transferred, refusals]).toEqual([10_000, 13])
  })

  it('the sum covers a finished order’s refund and payout, and a top-up of it sends both', async () => {
    const operator = await newMember({ operator: true })
    const { owner, renter, order, reach } = await newRental({ from: 6 })
    await reach(3)
    await leaveAvailable(0)
    await reach(6)
    const [mail] = await mailAbout(operator, 'Top up')
    expect(mail.subject).toContain('US$591.50')
    expect((await casesOf(order)).map(({ kind }) => kind).sort()).toEqual(['balance_short', 'refund_pending'])

    await changeBalance({ top_up: 59_150 })
    expect(await booksOf(order)).toMatchObject({ refunded: 50_000, transferred: 9150 })
    expect(await mailAbout(renter, 'Refund of')).toHaveLength(1)
    expect(await mailAbout(owner, 'Payout of')).toHaveLength(1)
    expect((await reconcile()).differences).toEqual([])
  })

  it('a larger sum is told a day later', async () => {
    const rental = await drained(0)
    const subjects = async () => (await mailAbout(rental.operator, 'Top up')).map(({ subject }) => subject)
    await ask(requestTransfer, rental, 10_000)
    await advance(1)
    await ask(requestTransfer, rental, 2000)
    expect(await subjects()).toHaveLength(1)

    await advance(23)
    expect(await subjects()).toEqual([expect.stringContaining('$120.00'), expect.stringContaining('$100.00')])
  })

  it('a refund that fails for it is not blamed on the renter’s card, and can be sent again', async () => {
    expectConsoleError(/a refund failed/)
    const rental = await drained(0)
    await ask(requestRefund, rental, 50_000)
    await advance(45 * 24)
    expect((await mailAbout(rental.renter, 'Your refund did not'))[0].text).toContain('The fault is ours')

    await leaveAvailable(50_000)
    await resolveCaseOf(rental.order, 'retry')
    expect((await booksOf(rental.order)).refunded).toBe(50_000)
  })
})
