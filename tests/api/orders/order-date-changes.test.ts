import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { listings } from '@/server/listings/tables'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call } from '../../support/call-api'
import {
  addToCart,
  answerClaim,
  answerProposal,
  askToPay,
  booksOf,
  canBook,
  claim,
  confirmPayment,
  DEPOSIT_COST,
  mailAbout,
  setStatus,
  newRental,
  newRequest,
  NO_MONEY,
  pay,
  payDifference,
  pickedUpRental,
  propose,
  readOrder,
  statusOf,
  tryProposing,
} from '../../support/orders'
import { failIndeterminately, interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite({ OWNER_COMMISSION_PERCENT: '10' })
abandonOrdersAfterEach(site)

const PAID = { ...NO_MONEY, captured: 60_500 }
const EXTENDED = { ...NO_MONEY, captured: 71_000 }

const preview = (member, order, end) =>
  call('GET', `/api/orders/${order.id}/date-changes/preview?end_date=${end}`, member)

/** The renter asks for one more day, at $105, and the owner agrees. */
async function agreedExtension(rental) {
  const proposal = await propose(rental.renter, rental.order, rental.dayOf(3))
  await answerProposal(rental.owner, rental.order, proposal, 'agree')
  return { ...rental, proposal }
}

describe('proposing a return date', () => {
  it.each([
    ['agreed', 1, 'agree'],
    ['paid for', 3, 'payment-intent'],
  ])('lapses when that day is over before it is %s', async (_, offset, answer) => {
    const { owner, renter, order, dayOf, reach } = await pickedUpRental()
    await reach(offset, 20)
    const proposal = await propose(owner, order, dayOf(offset))
    if (answer !== 'agree') await answerProposal(renter, order, proposal, 'agree')
    expect(Date.parse(proposal.expires_at) - site.runtime.clock.now()).toBe(4 * 3_600_000)

    await advance(4)
    expect((await answerProposal(renter, order, proposal, answer)).message).toBe('This proposal has lapsed')
    expect(await readOrder(renter, order)).toMatchObject({ end_date: dayOf(2), date_change: null })
    expect(await booksOf(order)).toEqual(PAID)
  })

  it.each([
    ['after', 3, 0],
    ['before', 2, 15],
  ])('counts a unit once when it is asked for %s the gear falls overdue', async (_, today, hoursLater) => {
    const { renter, listing, order, dayOf, reach } = await pickedUpRental({ quantity: 2 })
    await reach(today)
    await propose(renter, order, dayOf(6))
    await advance(hoursLater)
    expect((await readOrder(renter, order)).is_overdue).toBe(true)

    const other = await newMember()
    await pay(other, await addToCart(other, listing, dayOf(3), dayOf(7)))
    for (const offset of [3, 4, 5, 6])
      expect(await canBook(listing, dayOf(offset), dayOf(offset))).toBe(false)
    expect(await canBook(listing, dayOf(7), dayOf(7))).toBe(true)
  })

  it('counts a unit once when the gear is so late that the operator has been asked', async () => {
    const { renter, listing, order, dayOf, reach } = await pickedUpRental({ quantity: 2 })
    await reach(12)
    const mails = await mailAbout(renter, 'Overdue')
    await propose(renter, order, dayOf(16))
    await advance(15)

    const other = await newMember()
    await pay(other, await addToCart(other, listing, dayOf(13), dayOf(17)))
    for (const offset of [13, 14, 15, 16])
      expect(await canBook(listing, dayOf(offset), dayOf(offset))).toBe(false)
    expect(await mailAbout(renter, 'Overdue')).toEqual(mails)
  })

  it('stops at the next rental, and charges nothing', async () => {
    const { renter, listing, order, dayOf } = await newRental()
    const other = await newMember()
    await pay(other, await addToCart(other, listing, dayOf(4), dayOf(6)))

    expect((await preview(renter, order, dayOf(4))).status).toBe(409)
    expect((await tryProposing(renter, order, dayOf(4))).status).toBe(409)
    expect(await propose(renter, order, dayOf(3))).toMatchObject({
      difference: 10_500,
      actions: ['withdraw'],
    })
    expect(await booksOf(order)).toEqual(PAID)
  })

  it('reprices the whole rental at the frozen rates', async () => {
    const traits = { ownerTraits: { student_discount: 10 }, renterTraits: { is_student: true } }
    const { owner, renter, listing, order, dayOf } = await newRental(traits)
    await site.runtime.db.update(listings).set({ price: 900 }).where(eq(listings.id, listing.id))

    expect((await preview(renter, order, dayOf(8))).data).toMatchObject({
      price_info: { shootDays: 7, total: 380 },
      difference: 28_500,
      owner_difference: null,
    })
    expect((await preview(owner, order, dayOf(8))).data.owner_difference).toBe(24_300)
    expect(await canBook(listing, dayOf(3), dayOf(8))).toBe(true)
  })

  it('refuses impossible days, a second proposal and an order that is not under way', async () => {
    const { owner, renter, order, dayOf, reach } = await pickedUpRental()
    await reach(1)
    for (const end of [dayOf(-1), dayOf(0), dayOf(2), dayOf(365), '31/02/2028']) {
      expect((await tryProposing(renter, order, end)).status).toBe(422)
    }
    await propose(renter, order, dayOf(3))
    expect((await tryProposing(owner, order, dayOf(4))).status).toBe(409)

    const request = await newRequest()
    expect((await tryProposing(request.renter, request.order, dayOf(30))).status).toBe(409)
  })

  it('holds the extra days until it lapses after 24 hours', async () => {
    const { owner, renter, listing, order, dayOf } = await newRental()
    const proposal = await propose(renter, order, dayOf(3))
    await advance(23.9)
    expect(await canBook(listing, dayOf(3), dayOf(4))).toBe(false)
    await advance(0.1)

    expect(await canBook(listing, dayOf(3), dayOf(4))).toBe(true)
    expect((await answerProposal(owner, order, proposal, 'agree')).message).toBe('This proposal has lapsed')
    expect(await mailAbout(renter, 'Return date unchanged')).toHaveLength(1)
  })

  it('is ended by a rejection, a withdrawal or a claim', async () => {
    const { owner, renter, listing, order, dayOf } = await pickedUpRental()
    const endings = [
      (proposal) => answerProposal(owner, order, proposal, 'reject'),
      (proposal) => answerProposal(renter, order, proposal, 'withdraw'),
      () => claim(owner, order, 100),
    ]
    for (const end of endings) {
      await end(await propose(renter, order, dayOf(3)))
      expect(await readOrder(owner, order)).toMatchObject({ end_date: dayOf(2), date_change: null })
      expect(await canBook(listing, dayOf(3), dayOf(4))).toBe(true)
    }
  })
})

describe('a dearer date', () => {
  it('needs the other party and then the payment, and is paid out across both charges', async () => {
    const { owner, renter, listing, order, dayOf, reach } = await newRental()
    const proposal = await propose(renter, order, dayOf(3))
    for (const answer of ['agree', 'payment-intent'])
      expect((await answerProposal(renter, order, proposal, answer)).status).toBe(409)

    expect((await answerProposal(owner, order, proposal, 'agree')).data.end_date).toBe(dayOf(2))
    expect(
      (await confirmPayment(renter, await payDifference(renter, order, proposal, '4000000000000002'))).status,
    ).toBe(422)
    const paid = await payDifference(renter, order, proposal)
    expect((await confirmPayment(renter, paid)).data.order_id).toBe(order.id)
    expect(await readOrder(renter, order)).toMatchObject({
      end_date: dayOf(3),
      price_info: { payable: 710 },
      date_change: null,
    })
    expect((await confirmPayment(renter, paid)).status).toBe(200)

    expect(await booksOf(order)).toEqual(EXTENDED)
    expect(await canBook(listing, dayOf(3), dayOf(4))).toBe(false)
    await reach(3)
    expect(await statusOf(owner, order)).toBe('Accepted')
    await reach(6)
    expect(await booksOf(order)).toEqual({
      ...EXTENDED,
      refunded: 50_000,
      transferred: 18_000 - DEPOSIT_COST,
    })
  })

  it('applies by the webhook alone, and is refunded with the rest on cancellation', async () => {
    const { owner, renter, order, proposal, dayOf } = await agreedExtension(await newRental())
    await payDifference(renter, order, proposal)
    await advance(0)

    expect((await readOrder(renter, order)).end_date).toBe(dayOf(3))
    await setStatus(owner, order, 'Canceled')
    expect(await booksOf(order)).toEqual({ ...EXTENDED, refunded: 71_000 })
  })

  it('ends the reminders for gear that was overdue', async () => {
    const rental = await pickedUpRental()
    await rental.reach(3)
    const { renter, order, proposal } = await agreedExtension(rental)
    await confirmPayment(renter, await payDifference(renter, order, proposal))

    expect(await readOrder(renter, order)).toMatchObject({ is_overdue: false, late_days: 0 })
    await rental.reach(4)
    expect(await readOrder(renter, order)).toMatchObject({ is_overdue: true, late_days: 1 })
  })

  it('releases a card that was entered as the owner backed out', async () => {
    const { owner, renter, order, proposal } = await agreedExtension(await newRental())
    const paid = await payDifference(renter, order, proposal)
    await answerProposal(owner, order, proposal, 'reject')

    expect((await confirmPayment(renter, paid)).status).toBe(422)
    expect(await booksOf(order)).toEqual(PAID)
  })

  it('can be paid again after the provider fails or refuses the capture', async () => {
    const { renter, order, proposal, dayOf } = await agreedExtension(await newRental())
    let failing = 'create'
    interceptProvider(site, ({ action }) =>
      action === failing ? providerError(402, { type: 'card_error' }) : undefined,
    )

    expect((await answerProposal(renter, order, proposal, 'payment-intent')).status).toBe(503)
    failing = 'capture'
    expect((await confirmPayment(renter, await payDifference(renter, order, proposal))).status).toBe(422)
    expect(await booksOf(order)).toEqual(PAID)
    failing = 'nothing'
    await confirmPayment(renter, await payDifference(renter, order, proposal))

    expect((await readOrder(renter, order)).end_date).toBe(dayOf(3))
    expect(await booksOf(order)).toEqual(EXTENDED)
  })

  it('keeps its key after a server error, and starts afresh a quarter of an hour later', async () => {
    const { renter, order, proposal } = await agreedExtension(await newRental())
    const { keys } = failIndeterminately(site, /payment_intents$/)
    const askToPay = async () => (await answerProposal(renter, order, proposal, 'payment-intent')).status
    expect([await askToPay(), await askToPay(), new Set(keys).size]).toEqual([503, 503, 1])

    await advance(0.25)
    await confirmPayment(renter, await payDifference(renter, order, proposal))
    expect(await booksOf(order)).toEqual(EXTENDED)
  })

  it('is refunded when the order was cancelled while the card was being charged', async () => {
    const { owner, renter, listing, order, proposal, dayOf } = await agreedExtension(await newRental())
    let isDown = true
    interceptProvider(site, ({ action }) => (action === 'capture' && isDown ? providerError(429) : undefined))
    await confirmPayment(renter, await payDifference(renter, order, proposal))
    await setStatus(owner, order, 'Canceled')
    isDown = false
    await advance(1)

    expect(await booksOf(order)).toEqual({ ...EXTENDED, refunded: 71_000 })
    expect(await canBook(listing, dayOf(0), dayOf(3))).toBe(true)
  })
})

describe('a cheaper date', () => {
  it('shows the owner what they give up, then refunds the difference and frees the days', async () => {
    const { owner, renter, listing, order, dayOf, reach } = await newRental({ days: 5 })
    const proposal = await propose(renter, order, dayOf(2))

    expect((await readOrder(owner, order)).date_change).toMatchObject({
      difference: -21_000,
      owner_difference: -18_000,
    })
    expect(await canBook(listing, dayOf(3), dayOf(4))).toBe(false)
    await answerProposal(owner, order, proposal, 'agree')
    expect((await answerProposal(owner, order, proposal, 'agree')).status).toBe(200)

    expect(await booksOf(order)).toEqual({ ...NO_MONEY, captured: 81_500, refunded: 21_000 })
    expect(await canBook(listing, dayOf(3), dayOf(4))).toBe(true)
    await reach(5)
    expect(await booksOf(order)).toMatchObject({ refunded: 71_000, transferred: 9000 - DEPOSIT_COST })
  })

  it('cannot refund rent that a claim has refunded already', async () => {
    const { owner, renter, order, dayOf } = await pickedUpRental({ days: 5 })
    await answerClaim(owner, order, await claim(renter, order, 25_000), 'agree')
    expect((await tryProposing(renter, order, dayOf(2))).status).toBe(409)
  })
})

describe.runIf(postgresUrl)('at the same moment', () => {
  it('an extension and a checkout for one day have one winner', async () => {
    for (let round = 0; round < 4; round += 1) {
      const { renter, listing, order, dayOf } = await newRental()
      const other = await newMember()
      const group = await addToCart(other, listing, dayOf(3), dayOf(5))

      const answers = await Promise.all([tryProposing(renter, order, dayOf(3)), askToPay(other, group)])
      expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])
    }
  })
})
