import { eq } from 'drizzle-orm'
import { afterEach, describe, expect, it } from 'vitest'
import { refreshChargeback } from '@/server/payments/chargeback'
import { chargebacks, moneyMoves } from '@/server/payments/tables'
import { call } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { bankDoes, casesOf, reconcile, resolveCaseOf } from '../../support/money-cases'
import {
  answerProposal,
  booksOf,
  DEPOSIT_COST,
  mailAbout,
  setStatus,
  newRental,
  payDifference,
  propose,
  readOrder,
  returnedRental,
} from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, startSite } from '../../support/site'

const site = startSite()

const EARNINGS = 10_000 - DEPOSIT_COST

const moneyOf = async ({ renter, order }) => (await advance(0), (await readOrder(renter, order)).money)

async function complete({ owner, renter, order }) {
  await setStatus(owner, order, 'Completed')
  await setStatus(renter, order, 'Completed')
}

async function disputeOf({ payment_intent }) {
  return (await site.runtime.stripe.disputes.list({ payment_intent })).data[0]
}

/** A finished $605 order, with its $500 deposit still to go back, whose bank has taken so much for the renter. */
async function lost(amount) {
  const rental = await returnedRental()
  await bankDoes('chargeback', rental.order, amount)
  await complete(rental)
  await bankDoes('lost', rental.order)
  return rental
}

afterEach(async () => expect((await reconcile()).differences).toEqual([]))

describe('an inquiry', () => {
  it('pauses nothing, counts as no money, and needs the operator only until it is answered', async () => {
    const rental = await returnedRental()
    const { order } = rental
    await bankDoes('inquiry', order)
    await complete(rental)
    expect(await booksOf(order)).toMatchObject({ refunded: 50_000, transferred: EARNINGS })
    expect(await casesOf(order)).toMatchObject([
      { summary: expect.stringContaining('taken no money'), respond_by: expect.any(String) },
    ])
    expect((await reconcile()).totals.at(-1)).toEqual({
      ledger: 'chargeback',
      count: 1,
      ours: 0,
      provider: 0,
    })

    const evidence = { uncategorized_text: 'winning_evidence' }
    await site.runtime.stripe.disputes.update((await disputeOf(order)).id, { evidence })
    expect(await casesOf(order)).toEqual([])
    await advance(120 * 24)
    expect([(await disputeOf(order)).status, await casesOf(order)]).toEqual(['warning_closed', []])
  })

  it('pauses the order once it becomes a chargeback', async () => {
    const rental = await returnedRental()
    await bankDoes('inquiry', rental.order)
    await bankDoes('chargeback', rental.order)
    await complete(rental)
    expect(await moneyOf(rental)).toMatchObject({ is_paused: true, refunded: 0, refund_owed: 50_000 })
    expect((await casesOf(rental.order))[0].summary).toContain('disputed the charge')
  })

  it('that was stored as an open chargeback stops pausing its order by itself', async () => {
    const rental = await returnedRental()
    await bankDoes('inquiry', rental.order)
    const asStored = { status: 'open', stage: null, closedAt: null }
    await site.runtime.db.update(chargebacks).set(asStored).where(eq(chargebacks.orderId, rental.order.id))
    await complete(rental)
    await advance(1)
    expect((await booksOf(rental.order)).refunded).toBe(50_000)
  })
})

describe('a lost chargeback', () => {
  it.each([
    ['part of the refund', 20_000, 30_000, 'US$200.00 of the US$605.00 charge'],
    ['all of the refund', 55_000, 0, 'US$550.00 of the US$605.00 charge'],
    ['the whole charge', undefined, 0, 'gave the charge back'],
  ])('for %s leaves only the rest to refund, and the owner is paid', async (_, amount, refunded, words) => {
    const rental = await lost(amount)
    const { order, renter } = rental
    expect(await casesOf(order)).toMatchObject([
      { summary: expect.stringContaining(words), actions: ['close'] },
    ])
    expect(await booksOf(order)).toMatchObject({ refunded: 0, transferred: 0 })

    await resolveCaseOf(order, 'close')
    expect(await booksOf(order)).toMatchObject({ refunded, transferred: EARNINGS })
    expect(await moneyOf(rental)).toMatchObject({ refunded: 50_000, refund_owed: 0, is_paused: false })
    expect(await mailAbout(renter, 'Your bank has already refunded')).toHaveLength(1)
    expect(await casesOf(order)).toEqual([])
  })

  it('counts towards a refund that is decided only after its case was closed', async () => {
    const rental = await returnedRental()
    await bankDoes('chargeback', rental.order, 20_000)
    await bankDoes('lost', rental.order)
    await resolveCaseOf(rental.order, 'close')
    await complete(rental)
    expect((await booksOf(rental.order)).refunded).toBe(30_000)
  })

  it('frees a refund that Stripe refused before we had heard of the chargeback', async () => {
    expectConsoleError(/a money move needs the operator/)
    const rental = await returnedRental()
    let isRefusing = true
    interceptProvider(site, ({ method, path }) =>
      isRefusing && method === 'POST' && path === '/v1/refunds'
        ? providerError(400, { type: 'invalid_request_error', code: 'charge_disputed' })
        : undefined,
    )
    await complete(rental)
    await advance(0)
    isRefusing = false
    await bankDoes('chargeback', rental.order, 20_000)
    await bankDoes('lost', rental.order)
    await resolveCaseOf(rental.order, 'close', 'chargeback')
    expect([(await booksOf(rental.order)).refunded, await casesOf(rental.order)]).toEqual([30_000, []])
  })

  it.each(['owner', 'renter'])('is not for its %s to close, though they are an operator', async (party) => {
    const rental = await returnedRental({ [`${party}Traits`]: { operator: true } })
    const answer = async (action) =>
      call('POST', `/api/admin/money-cases/${(await casesOf(rental.order))[0].id}/${action}`, rental[party])
    await bankDoes('chargeback', rental.order)
    expect((await answer('retry')).status).toBe(200)

    await bankDoes('lost', rental.order)
    expect(await answer('close')).toMatchObject({ status: 409, message: expect.stringContaining('a party') })
    expect((await resolveCaseOf(rental.order, 'close')).status).toBe(200)
  })

  it('stays lost when an older answer arrives late', async () => {
    const { order } = await lost()
    const older = { ...(await disputeOf(order)), status: 'needs_response' }
    let isStale = true
    interceptProvider(site, ({ id }) => (isStale && id === older.id ? Response.json(older) : undefined))
    await bankDoes('won', order)
    expect(await casesOf(order)).toMatchObject([{ actions: ['close'] }])

    isStale = false
    await refreshChargeback(site.runtime, older.id)
    expect(await casesOf(order)).toEqual([])
  })
})

describe('a lost chargeback of a $105 extension', () => {
  async function lostExtension() {
    const rental = await newRental()
    const { owner, renter, order, dayOf } = rental
    const proposal = await propose(renter, order, dayOf(3))
    await answerProposal(owner, order, proposal, 'agree')
    const paid = await payDifference(renter, order, proposal, '4000000000000259')
    await advance(0)
    const evidence = { uncategorized_text: 'losing_evidence' }
    await site.runtime.stripe.disputes.update((await disputeOf(paid)).id, { evidence })
    await resolveCaseOf(order, 'close')
    return rental
  }

  it('counts towards the deposit, which comes from the first charge', async () => {
    const { order, reach } = await lostExtension()
    await reach(7)
    expect((await booksOf(order)).refunded).toBe(39_500)
  })

  it('counts first towards its own charge’s refund, which Stripe would refuse', async () => {
    const { owner, order } = await lostExtension()
    await setStatus(owner, order, 'Canceled')
    expect([(await booksOf(order)).refunded, await casesOf(order)]).toEqual([60_500, []])
  })
})

describe('a loss that turns into a win', () => {
  it('ends the pause by itself', async () => {
    const { order } = await lost()
    await bankDoes('won', order)
    expect(await booksOf(order)).toMatchObject({ refunded: 50_000, transferred: EARNINGS })
    expect(await casesOf(order)).toEqual([])
  })

  it.each([20_000, undefined])('sends the refund that the bank’s %s cents had covered', async (amount) => {
    const rental = await lost(amount)
    await resolveCaseOf(rental.order, 'close')
    await bankDoes('won', rental.order)
    expect(await booksOf(rental.order)).toMatchObject({ refunded: 50_000, transferred: EARNINGS })
    expect(await moneyOf(rental)).toMatchObject({ refunded: 50_000, refund_owed: 0 })
  })

  it('asks the operator about a refund that they had marked as paid', async () => {
    const { order } = await lost()
    await resolveCaseOf(order, 'close')
    await site.runtime.db
      .update(moneyMoves)
      .set({ chargebackId: null })
      .where(eq(moneyMoves.orderId, order.id))
    await bankDoes('won', order)
    expect(await casesOf(order)).toMatchObject([
      { amount: 50_000, summary: expect.stringContaining('reversed') },
    ])

    await resolveCaseOf(order, 'retry')
    expect((await booksOf(order)).refunded).toBe(50_000)
  })
})
