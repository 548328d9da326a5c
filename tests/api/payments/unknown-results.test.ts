import { describe, expect, it } from 'vitest'
import { requestComparison, requestRefund, requestTransfer } from '@/server/payments'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { casesOf, reconcile, resolveCaseOf } from '../../support/money-cases'
import {
  askToPay,
  booksOf,
  setStatus,
  newGroup,
  newRental,
  newRequest,
  NO_MONEY,
  pay,
} from '../../support/orders'
import { failIndeterminately, interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

const MAY_YET_ARRIVE = { status: 409, message: expect.stringContaining('may still make it') }

/** Each gives an order, and a function that makes the marketplace move some of its money. */
async function payingOut(request) {
  const { order, owner } = await newRental({ from: 100 })
  const sum = { orderId: order.id, ownerId: owner.profile.id, amountCents: 10_000, reason: 'Rent' }
  return { order, owner, act: () => site.runtime.db.transaction((tx) => request(site.runtime, tx, sum)) }
}

async function answering(status) {
  const { order, owner } = await newRequest()
  return { order, act: () => setStatus(owner, order, status) }
}

describe.each([
  ['capture', /capture$/, () => answering('Accepted'), { held: 0, captured: 10_500 }],
  ['release', /cancel$/, () => answering('Declined'), NO_MONEY],
  ['refund', /refunds$/, () => payingOut(requestRefund), { refunded: 10_000 }],
  ['transfer', /transfers$/, () => payingOut(requestTransfer), { transferred: 10_000 }],
])('a %s that Stripe answers with 500', (_, path, prepare, once) => {
  it.each([
    ['makes hours later', true],
    ['never makes', false],
  ])('and %s happens once, under one key', async (_, isMade) => {
    const { order, act } = await prepare()
    const { keys, finish } = failIndeterminately(site, path)
    await act()
    await advance(12)
    if (isMade) await finish()
    await advance(15)

    expect(await booksOf(order)).toMatchObject(once)
    expect([keys.length > 1, new Set(keys).size]).toEqual([true, 1])
    expect(await casesOf(order)).toEqual([])
  })
})

describe('the operator’s retry of a parked move', () => {
  async function parkedBy(answer, hours = 27) {
    expectConsoleError(/a money move needs the operator/)
    const { order, act } = await payingOut(requestTransfer)
    const provider = { keys: [], isDown: true }
    interceptProvider(site, ({ method, path, key }, passOn) => {
      if (method !== 'POST' || path !== '/v1/transfers') return undefined
      provider.keys.push(key)
      provider.finish = passOn
      return provider.isDown ? answer() : undefined
    })
    await act()
    await advance(hours)
    expect(await casesOf(order)).toMatchObject([{ kind: 'parked_move' }])
    return { order, provider }
  }

  it('keeps the key after a server error', async () => {
    const { order, provider } = await parkedBy(() => providerError(500))
    provider.isDown = false
    await resolveCaseOf(order, 'retry')
    expect([(await booksOf(order)).transferred, new Set(provider.keys).size]).toEqual([10_000, 1])
  })

  it('adopts what Stripe made, even once Stripe has forgotten the key', async () => {
    const { order, provider } = await parkedBy(() => providerError(500))
    await provider.finish()
    await advance(48)
    provider.isDown = false
    expect((await resolveCaseOf(order, 'close')).status).toBe(409)
    await resolveCaseOf(order, 'retry')
    expect([(await booksOf(order)).transferred, await casesOf(order)]).toEqual([10_000, []])
  })

  it('takes a new key after a refusal, which Stripe would replay', async () => {
    const { order, provider } = await parkedBy(() => providerError(400, { type: 'invalid_request_error' }))
    provider.isDown = false
    await resolveCaseOf(order, 'retry')
    expect([(await booksOf(order)).transferred, new Set(provider.keys).size]).toEqual([10_000, 2])
  })

  it('is all that is allowed for a day after a server error, and then it can be marked as paid', async () => {
    const { order } = await parkedBy(() => providerError(500))
    expect(await resolveCaseOf(order, 'close')).toMatchObject(MAY_YET_ARRIVE)
    await advance(24)
    expect([(await resolveCaseOf(order, 'close')).status, await casesOf(order)]).toEqual([200, []])
  })

  it('can give way to marking it as paid at once after a refusal', async () => {
    const { order } = await parkedBy(() => providerError(400, { type: 'invalid_request_error' }), 0)
    expect((await resolveCaseOf(order, 'close')).status).toBe(200)
  })
})

describe('a transfer that Stripe answered with 500 and may still make', () => {
  async function unanswered() {
    const { order, owner, act } = await payingOut(requestTransfer)
    const { finish } = failIndeterminately(site, /transfers$/)
    await act()
    await advance(0)
    return { order, owner, finish }
  }

  it('is not refunded to the renter when its owner is suspended, until a day has passed', async () => {
    const { order, owner } = await unanswered()
    const body = { message: 'Under review' }
    await ok('POST', `/api/admin/members/${owner.profile.id}/suspend`, {
      ...(await newMember({ operator: true })),
      body,
    })
    expect(await resolveCaseOf(order, 'refund')).toMatchObject(MAY_YET_ARRIVE)

    await advance(24)
    await resolveCaseOf(order, 'refund')
    expect(await booksOf(order)).toMatchObject({ refunded: 10_000, transferred: 0 })
  })

  it('is not sent under a new key by accepting Stripe’s record of its order', async () => {
    const { order, finish } = await unanswered()
    await site.runtime.stripe.refunds.create({ payment_intent: order.payment_intent, amount: 500 })
    expect(await resolveCaseOf(order, 'close')).toMatchObject(MAY_YET_ARRIVE)

    await finish()
    expect((await resolveCaseOf(order, 'close')).status).toBe(200)
    expect((await booksOf(order)).transferred).toBe(10_000)
  })
})

describe('a sum that Stripe sends after it has been paid another way', () => {
  async function paidTwice(request, path) {
    expectConsoleError(/a money move needs the operator/)
    const { order, act } = await payingOut(request)
    let finish
    interceptProvider(site, (sent, passOn) => {
      if (sent.method !== 'POST' || !path.test(sent.path)) return undefined
      finish = passOn
      return providerError(500)
    })
    await act()
    await advance(51)
    await resolveCaseOf(order, 'close')
    expect(await casesOf(order)).toEqual([])
    await finish()
    return order
  }

  it.each([
    ['refund', requestRefund, /refunds$/, 'renter'],
    ['transfer', requestTransfer, /transfers$/, 'owner'],
  ])('puts a %s before the operator, and then in the books', async (_, request, path, party) => {
    const order = await paidTwice(request, path)
    await requestComparison(site.runtime, site.runtime.db)
    await advance(0)
    expect(await casesOf(order)).toMatchObject([
      { kind: 'books_differ', summary: expect.stringContaining(`100.00 to the ${party} late`) },
    ])

    await resolveCaseOf(order, 'close')
    const { differences } = await reconcile()
    expect([await casesOf(order), differences.filter(({ order_id }) => order_id === order.id)]).toEqual([
      [],
      [],
    ])
  })
})

describe('a payment whose intent met a 500', () => {
  async function unanswered() {
    const { renter, group } = await newGroup()
    const provider = failIndeterminately(site, /payment_intents$/)
    expect((await askToPay(renter, group)).status).toBe(503)
    expect((await askToPay(renter, group)).status).toBe(503)
    return { renter, group, ...provider }
  }

  it('keeps its key, and takes up the intent that Stripe makes later', async () => {
    const { renter, group, keys, finish } = await unanswered()
    await finish()
    await pay(renter, group)

    expect([keys.length, new Set(keys).size]).toEqual([3, 1])
    expect(await booksOf(group)).toEqual({ ...NO_MONEY, held: 10_500 })
  })

  it('ends with its checkout, and an intent that Stripe makes after that holds nothing', async () => {
    const { renter, group, finish } = await unanswered()
    await advance(1)
    await pay(renter, group)
    await finish()

    expect(await booksOf(group)).toEqual({ ...NO_MONEY, held: 10_500 })
    expect((await reconcile()).differences).toEqual([])
  })
})
