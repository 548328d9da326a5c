import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { DAY_MS, MINUTE_MS } from '@/lib/calendar/durations'
import { backup } from '@/server/command/backup/backup'
import { restore } from '@/server/command/backup/restore'
import { createSandboxTransport } from '@/server/demo'
import { requestComparison } from '@/server/payments'
import { installRuntime } from '@/server/platform/runtime'
import { createStripeClient } from '@/server/platform/stripe-client'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { emptyInstallations, whileOpen } from '../../support/installations'
import { bankDoes } from '../../support/money-cases'
import {
  answerClaim,
  booksOf,
  claim,
  day,
  enterCard,
  confirmPayment,
  move,
  newGroup,
  newRental,
  newRequest,
  NO_MONEY,
  readOrder,
  returnedRental,
  startCheckout,
  statusOf,
} from '../../support/orders'
import { deletePayouts, setUpPayouts } from '../../support/payouts'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { restorePoint } from '../../support/roll-back'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

const newInstallation = emptyInstallations()

const PAID = { ...NO_MONEY, captured: 60_500 }
const FINISHED = { ...PAID, refunded: 50_000, transferred: 9150 }

let operator
beforeEach(async () => void (operator = await newMember({ operator: true })))

/** What `kitaroo start` asks for, and the sweep that follows. */
async function start() {
  await requestComparison(site.runtime, site.runtime.db)
  await advance(0)
}

const casesOf = async ({ id }) =>
  (await ok('GET', '/api/admin/cases', operator)).filter(({ order_id }) => order_id === id)

const resolve = ({ money_case_id: id }, action) =>
  call('POST', `/api/admin/money-cases/${id}/${action}`, operator)

const intervene = (order, action, body) =>
  ok('POST', `/api/admin/orders/${order.id}/${action}`, {
    ...operator,
    body: { message: 'As before', ...body },
  })

async function agreeClaim({ owner, renter, order }, amount) {
  await answerClaim(renter, order, await claim(owner, order, amount, 'damage'), 'agree', { amount })
  await advance(0)
}

/** Stripe's books, our own and the reconciliation all say this, and nothing waits for the operator. */
async function expectSettled({ owner, order }, books) {
  expect(await booksOf(order)).toEqual(books)
  expect((await readOrder(owner, order)).money).toMatchObject({
    refunded: books.refunded,
    paid_out: books.transferred,
    refund_owed: 0,
    payout_owed: 0,
  })
  expect(await casesOf(order)).toEqual([])
  const body = { start_date: day(-30), end_date: day(1) }
  const { differences } = await ok('POST', '/api/admin/reconciliation', { ...operator, body })
  expect(differences.filter(({ order_id }) => order_id === order.id)).toEqual([])
}

/** Counts the refunds and transfers asked of Stripe, which would refuse some repeats by itself. */
function watchSending(intercept = () => undefined) {
  const sent = []
  interceptProvider(site, (request) => {
    if (request.method === 'POST' && /refunds|transfers/.test(request.path)) sent.push(request.path)
    return intercept(request)
  })
  return sent
}

describe('money that moved after the backup', () => {
  it('is adopted when the order plays its deadline again, with no word of the restore', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await advance(48)
    expect(await booksOf(rental.order)).toEqual(FINISHED)

    await rollBack()
    const sent = watchSending()
    await advance(0)
    expect(await statusOf(rental.owner, rental.order)).toBe('Completed')
    await expectSettled(rental, FINISHED)
    expect(sent).toEqual([])
  })

  it('is not sent again by a row that the backup had, though Stripe has forgotten its key', async () => {
    const rental = await returnedRental()
    await agreeClaim(rental, 1000)
    await deletePayouts(rental.owner)
    await agreeClaim(rental, 2000)
    await setUpPayouts(rental.owner)
    const [{ id }] = await ok('GET', '/api/settings/payouts', rental.owner)
    await ok('POST', `/api/settings/payouts/${id}/check`, rental.owner)
    const rollBack = await restorePoint(site)
    expect((await readOrder(rental.owner, rental.order)).money.payout_owed).toBe(2000)
    await advance(25)
    expect(await booksOf(rental.order)).toEqual({ ...PAID, transferred: 3000 })

    await rollBack()
    await expectSettled(rental, { ...PAID, transferred: 3000 })
  })

  it('leaves what Stripe had not done yet to be sent', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await move(rental.owner, rental.order, 'Completed')
    expect(await booksOf(rental.order)).toEqual({ ...PAID, refunded: 50_000 })

    await rollBack()
    await advance(48)
    await expectSettled(rental, FINISHED)
  })

  it('settles the failed refund that it was a retry of', async () => {
    expectConsoleError(/a refund failed/)
    const { owner, renter, group: order } = await newGroup()
    await enterCard(await startCheckout(renter, order), '4000000000005126')
    await advance(0)
    await move(owner, order, 'Accepted')
    await move(renter, order, 'Canceled')
    await advance(2)
    const rollBack = await restorePoint(site)
    await resolve((await casesOf(order))[0], 'retry')

    await rollBack()
    const sent = watchSending()
    await start()
    await expectSettled({ owner, order }, { ...NO_MONEY, captured: 10_500, refunded: 10_500 })
    expect(sent).toEqual([])

    // This card fails every refund in the end, and the adopted one is followed like any other.
    await advance(2)
    expect(await casesOf(order)).toMatchObject([{ amount: 10_500 }])
  })

  it('is recorded at the sum that a chargeback had left of it, so a reversed loss sends the rest', async () => {
    const { order } = await returnedRental()
    await bankDoes('chargeback', order, 20_000)
    await advance(48)
    const rollBack = await restorePoint(site)
    await bankDoes('lost', order)
    await resolve((await casesOf(order))[0], 'close')

    await rollBack()
    await start()
    await resolve((await casesOf(order))[0], 'close')
    expect(await booksOf(order)).toMatchObject({ refunded: 30_000, transferred: 9150 })
    await bankDoes('won', order)
    expect(await booksOf(order)).toMatchObject({ refunded: 50_000, transferred: 9150 })
  })

  it('waits while Stripe cannot be read, even if it would take a payment', async () => {
    const rental = await returnedRental()
    const other = await newRental()
    const rollBack = await restorePoint(site)
    await move(other.owner, other.order, 'Canceled')
    await advance(48)

    await rollBack()
    let isAway = true
    const isList = ({ method, id, path }) =>
      method === 'GET' && !id && /intents|refunds|transfers|disputes/.test(path)
    const sent = watchSending((request) => (isAway && isList(request) ? providerError(503) : undefined))
    await start()
    await advance(1)
    expect((await readOrder(rental.owner, rental.order)).money).toMatchObject({ refund_owed: 50_000 })
    expect(await casesOf(other.order)).toEqual([])

    isAway = false
    site.passRealTime(5 * MINUTE_MS)
    await advance(0)
    await expectSettled(rental, FINISHED)
    expect(await casesOf(other.order)).toHaveLength(1)
    expect(sent).toEqual([])
  })

  it('is adopted after `kitaroo restore` too', async () => {
    const [lost, restored] = [await newInstallation(), await newInstallation()]
    const file = join(lost.folder, 'backup.tar.gz')
    const rental = await whileOpen(lost, () => returnedRental())
    await backup(lost, file)
    await restore(restored, file, false)

    await whileOpen(lost, async (stripe) => {
      await advance(48)
      await whileOpen(restored, async (runtime) => {
        runtime.stripe = createStripeClient(
          'sk_test_sandbox',
          createSandboxTransport(() => stripe),
        )
        await advance(48)
        const { money } = await readOrder(rental.owner, rental.order)
        expect(money).toMatchObject({ refunded: 50_000, paid_out: 9150 })
      })
      installRuntime(stripe)
      expect(await booksOf(rental.order)).toEqual(FINISHED)
    }).finally(() => installRuntime(site.runtime))
  })
})

describe('an order that ended differently', () => {
  it('is queued at the start though it asks for no money, and leaves when it is cancelled again', async () => {
    const rental = await newRental()
    const rollBack = await restorePoint(site)
    await move(rental.owner, rental.order, 'Canceled')

    await rollBack()
    await start()
    const [found] = await casesOf(rental.order)
    expect(found).toMatchObject({ status: 'Accepted', amount: 60_500 })
    expect(found.summary).toMatch(
      /Stripe sent US\$605\.00 to the renter .* cancel or settle the order to match/,
    )

    // The comparison that finding it asked for is over, so only the cancellation can close the case.
    await advance(0)
    await intervene(rental.order, 'cancel')
    await expectSettled(rental, { ...PAID, refunded: 60_500 })
  })

  it('is found within a day when the site never stopped', async () => {
    const { owner, order } = await newRental()
    await start()
    const rollBack = await restorePoint(site)
    await move(owner, order, 'Canceled')

    await rollBack()
    site.passRealTime(DAY_MS)
    await advance(0)
    expect(await casesOf(order)).toHaveLength(1)
  })

  it('pays nothing until the operator accepts Stripe’s record, and then nothing twice', async () => {
    const rental = await newRental()
    await rental.reach(0, -30)
    const rollBack = await restorePoint(site)
    await move(rental.renter, rental.order, 'Canceled')
    const cancelled = await booksOf(rental.order)
    expect(cancelled).toEqual({ ...PAID, refunded: 55_000, transferred: 4150 })

    await rollBack()
    const sent = watchSending()
    await rental.reach(6)
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('calls for US$500.00 to the renter and US$91.50 to the owner')
    expect(found.summary).toContain('we send nothing more')
    await resolve(found, 'retry')
    expect(await casesOf(rental.order)).toHaveLength(1)

    await resolve(found, 'close')
    await expectSettled(rental, cancelled)
    expect(sent).toEqual([])
  })

  it('sends what the case says is left after a claim that the backup never knew', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await agreeClaim(rental, 10_000)

    await rollBack()
    await advance(48)
    expect(await booksOf(rental.order)).toEqual({ ...PAID, transferred: 10_000 })
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('we send US$400.00 to the renter and US$91.50 to the owner')

    await resolve(found, 'close')
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('takes an accepted record off what the order sends later', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await agreeClaim(rental, 10_000)

    await rollBack()
    await start()
    await resolve((await casesOf(rental.order))[0], 'close')
    await advance(48)
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('takes an accepted refund off the renter’s deposit, and not off the owner’s claim', async () => {
    const rental = await returnedRental()
    const { owner, renter, order } = rental
    const rollBack = await restorePoint(site)
    await answerClaim(owner, order, await claim(renter, order, 2000, 'not_as_described'), 'agree', {
      amount: 2000,
    })
    await advance(0)

    await rollBack()
    await agreeClaim(rental, 10_000)
    await resolve((await casesOf(order))[0], 'close')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 2000, transferred: 10_000 })
    await advance(48)
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('adopts two payouts as one when the operator settles it to the same sums', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await agreeClaim(rental, 10_000)
    for (const party of [rental.owner, rental.renter]) await move(party, rental.order, 'Completed')

    await rollBack()
    await start()
    await intervene(rental.order, 'step-in')
    await intervene(rental.order, 'settle', { outcome: 'Completed', owner_amount: 10_000 })
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('is paused by a chargeback whose webhook came before the restore', async () => {
    const { order } = await returnedRental()
    const rollBack = await restorePoint(site)
    await ok('POST', '/api/demo/dispute', { body: { order_id: order.id, step: 'chargeback' } })

    await rollBack()
    const sent = watchSending()
    await advance(48)
    expect(await casesOf(order)).toMatchObject([{ kind: 'card_dispute' }])
    expect(sent).toEqual([])
  })
})

describe('a payment that the backup', () => {
  it('knew as a request is accepted again, since Stripe has charged it', async () => {
    const { owner, order } = await newRequest()
    const rollBack = await restorePoint(site)
    await move(owner, order, 'Accepted')

    await rollBack()
    await start()
    expect(await statusOf(owner, order)).toBe('Accepted')
    await expectSettled({ owner, order }, { ...NO_MONEY, captured: 10_500 })
  })

  it('knew as a request that has since expired goes to the operator, until it is refunded in Stripe', async () => {
    const { owner, order } = await newRequest()
    const rollBack = await restorePoint(site)
    await move(owner, order, 'Accepted')
    await advance(49)
    expectConsoleError(/a money move needs the operator/)

    await rollBack()
    await advance(0)
    expect(await statusOf(owner, order)).toBe('Expired')
    const [found, ...others] = await casesOf(order)
    expect(others).toEqual([])
    expect(found.summary).toContain('Stripe charged US$105.00')

    await site.runtime.stripe.refunds.create({ payment_intent: order.payment_intent, amount: 10_500 })
    await resolve(found, 'retry')
    expect(await casesOf(order)).toEqual([])
  })

  it('knew as a checkout is never paid out of', async () => {
    const { owner, renter, group } = await newGroup()
    const secret = await startCheckout(renter, group)
    const rollBack = await restorePoint(site)
    await confirmPayment(renter, await enterCard(secret))
    await move(owner, group, 'Accepted')

    await rollBack()
    await start()
    await advance(1)
    expect(await casesOf(group)).toMatchObject([{ status: null, amount: 10_500 }])
  })

  it('never knew is queued with what became of it, and stays closed once it is dealt with', async () => {
    await start()
    const rollBack = await restorePoint(site)
    const finished = await returnedRental()
    await advance(48)
    const [held, declined] = [await newRequest(), await newRequest()]
    await move(declined.owner, declined.order, 'Declined')
    const byHand = await site.runtime.stripe.paymentIntents.create({
      ...{ amount: 900, currency: 'usd', capture_method: 'manual', allowed_payment_method_types: ['card'] },
    })
    await enterCard(byHand.client_secret)

    await rollBack()
    await start()
    const [charge] = await casesOf(finished.order)
    expect(charge.summary).toContain(finished.order.payment_intent)
    expect(charge.summary).toContain('US$500.00 went back to the renter and US$91.50 to the owner')
    expect((await casesOf(held.order))[0].summary).toContain('Stripe holds US$105.00 on a card')
    expect(await casesOf(declined.order)).toEqual([])
    expect(JSON.stringify(await ok('GET', '/api/admin/cases', operator))).not.toContain(byHand.id)

    await resolve(charge, 'close')
    await start()
    expect(await casesOf(finished.order)).toEqual([])
  })
})
