import { beforeEach, describe, expect, it, vi } from 'vitest'
import { requestComparison } from '@/server/payments'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import {
  answerClaim,
  booksOf,
  claim,
  day,
  enterCard,
  setStatus,
  newGroup,
  NO_MONEY,
  readOrder,
  returnedRental,
  startCheckout,
} from '../../support/orders'
import { deletePayouts, setUpPayouts } from '../../support/payouts'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

let operator
beforeEach(async () => void (operator = await newMember({ operator: true })))

const FINISHED = { ...NO_MONEY, captured: 60_500, refunded: 50_000, transferred: 9150 }

const refundByHand = ({ payment_intent }, amount) =>
  site.runtime.stripe.refunds.create({ payment_intent, amount })

async function casesOf({ id }) {
  await advance(0)
  return (await ok('GET', '/api/admin/cases', operator)).filter(({ order_id }) => order_id === id)
}

const close = ({ money_case_id: id }) => ok('POST', `/api/admin/money-cases/${id}/close`, operator)

async function finish({ owner, renter, order }) {
  await setStatus(owner, order, 'Completed')
  await setStatus(renter, order, 'Completed')
  await advance(0)
}

async function agreeClaim({ owner, renter, order }, amount) {
  await answerClaim(renter, order, await claim(owner, order, amount, 'damage'), 'agree', { amount })
  await advance(0)
}

/** Stripe's books, our own and the reconciliation all say this, and nothing waits for the operator. */
async function expectSettled({ owner, order }, books) {
  expect(await booksOf(order)).toEqual(books)
  const money = { refunded: books.refunded, paid_out: books.transferred, refund_owed: 0, payout_owed: 0 }
  expect((await readOrder(owner, order)).money).toMatchObject(money)
  expect(await casesOf(order)).toEqual([])
  const body = { start_date: day(-30), end_date: day(1) }
  const { differences } = await ok('POST', '/api/admin/reconciliation', { ...operator, body })
  expect(differences.filter(({ order_id }) => order_id === order.id)).toEqual([])
}

describe("a refund made in Stripe's dashboard", () => {
  it('stands for the deposit when it is that sum, which is not sent again', async () => {
    const rental = await returnedRental()
    await refundByHand(rental.order, 50_000)
    expect(await casesOf(rental.order)).toHaveLength(1)
    await finish(rental)
    await expectSettled(rental, FINISHED)
  })

  it('pauses the order, and once accepted comes off the deposit', async () => {
    const rental = await returnedRental()
    await refundByHand(rental.order, 20_000)
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('US$200.00 to the renter from its dashboard')

    await finish(rental)
    expect(await booksOf(rental.order)).toMatchObject({ refunded: 20_000, transferred: 0 })
    await close(found)
    await expectSettled(rental, FINISHED)
  })

  it('comes off the deposit, and not off a claim that is paid first', async () => {
    const rental = await returnedRental()
    await refundByHand(rental.order, 5000)
    await close((await casesOf(rental.order))[0])
    await agreeClaim(rental, 10_000)
    expect((await booksOf(rental.order)).transferred).toBe(10_000)

    await finish(rental)
    await expectSettled(rental, { ...FINISHED, refunded: 40_000, transferred: 19_150 })
  })

  it('leaves whole a claim that waits for its owner', async () => {
    const rental = await returnedRental()
    await deletePayouts(rental.owner)
    await agreeClaim(rental, 10_000)
    await refundByHand(rental.order, 5000)
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('we send US$100.00 to the owner')

    await close(found)
    await setUpPayouts(rental.owner)
    await finish(rental)
    await expectSettled(rental, { ...FINISHED, refunded: 40_000, transferred: 19_150 })
  })

  it('comes off a payout only as far as the charge does not cover it', async () => {
    const rental = await returnedRental()
    await refundByHand(rental.order, 55_000)
    await finish(rental)
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('we send US$55.00 to the owner')

    await close(found)
    await expectSettled(rental, { ...FINISHED, refunded: 55_000, transferred: 5500 })
  })

  it('comes off nothing when a reversed payout paid for it', async () => {
    const { transfers } = site.runtime.stripe
    const rental = await returnedRental()
    await agreeClaim(rental, 1000)
    const [payout] = (await transfers.list({ transfer_group: rental.order.id })).data
    await transfers.createReversal(payout.id, { amount: 1000 })
    await refundByHand(rental.order, 1000)
    await close((await casesOf(rental.order))[0])

    await finish(rental)
    await expectSettled(rental, FINISHED)
  })

  it('is found by the daily comparison when its webhook is lost, and enters a finished order', async () => {
    const { db, jobs } = site.runtime
    const rental = await returnedRental()
    await finish(rental)
    const dropWebhook = vi.spyOn(jobs, 'enqueue').mockResolvedValueOnce()
    await refundByHand(rental.order, 500)
    dropWebhook.mockRestore()
    expect(await casesOf(rental.order)).toEqual([])

    await requestComparison(site.runtime, db)
    await close((await casesOf(rental.order))[0])
    await expectSettled(rental, { ...FINISHED, refunded: 50_500 })
  })

  it.each([
    ['is still in the queue', false],
    ['was marked as paid', true],
  ])('makes good a failed refund that %s, and is followed when it fails too', async (_, isMarked) => {
    expectConsoleError(/a refund failed/)
    const { owner, renter, group: order } = await newGroup()
    const paid = await enterCard(await startCheckout(renter, order), '4000000000005126')
    await advance(0)
    await setStatus(owner, order, 'Accepted')
    await setStatus(renter, order, 'Canceled')
    await advance(2)
    if (isMarked) await close((await casesOf(order))[0])

    await refundByHand(paid, 10_500)
    await expectSettled({ owner, order }, { ...NO_MONEY, captured: 10_500, refunded: 10_500 })

    await advance(2)
    expect(await casesOf(order)).toMatchObject([{ amount: 10_500 }])
    expect((await readOrder(owner, order)).money).toMatchObject({ refunded: 0, refund_owed: 10_500 })
  })
})

it("a reversal in Stripe's dashboard comes off the order and the owner's earnings, and is not sent again", async () => {
  const { transfers } = site.runtime.stripe
  const rental = await returnedRental()
  await finish(rental)
  const [payout] = (await transfers.list({ transfer_group: rental.order.id })).data

  await transfers.createReversal(payout.id, { amount: 3000 })
  await transfers.createReversal(payout.id, { amount: 1000 })
  await expect(transfers.createReversal(payout.id, { amount: 5151 })).rejects.toThrow('more than is left')
  await advance(48)

  await expectSettled(rental, { ...FINISHED, transferred: 5150 })
  expect(await ok('GET', '/api/earnings', rental.owner)).toMatchObject({ paid: 5150, owed: 0 })
})
