import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { cartLines } from '@/server/cart/tables'
import { listings } from '@/server/listings/tables'
import { call, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { draftGear, publishGear, publishStudio } from '../../support/listings'
import {
  addToCart,
  askToPay,
  changeDates,
  day,
  enterCard,
  newGroup,
  pay,
  readOrder,
  startCheckout,
  tryAdding,
} from '../../support/orders'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

const site = startSite()

const cartOf = (renter) => ok('GET', '/api/cart', renter)
const linesOf = (group) => group.listings.map(({ id, quantity }) => [id, quantity])
const editListing = ({ id }, changes) =>
  site.runtime.db.update(listings).set(changes).where(eq(listings.id, id))

describe('groups', () => {
  it('makes one for each owner and date range', async () => {
    const { owner, renter, listing, group } = await newGroup()
    const lens = await publishGear(owner, { price: 40 })
    const strangers = await publishGear(await newMember())

    await addToCart(renter, lens, day(10), day(12))
    await addToCart(renter, lens, day(20), day(22))
    await addToCart(renter, strangers, day(10), day(12))

    const cart = await cartOf(renter)
    expect(cart.map((each) => each.listings.map(({ id }) => id))).toEqual([
      [listing.id, lens.id],
      [lens.id],
      [strangers.id],
    ])
    expect(cart[0]).toMatchObject({ id: group.id, price_info: { dayCost: 140, payable: 147 }, problem: null })
  })

  it('sets the quantity instead of adding to it', async () => {
    const { renter, listing } = await newGroup({ quantity: 3, is_deposit: true, deposit: 200 })
    await addToCart(renter, listing, day(10), day(12), 2)
    const group = await addToCart(renter, listing, day(10), day(12), 2)

    expect(linesOf(group)).toEqual([[listing.id, 2]])
    expect(group.price_info).toMatchObject({ total: 210, deposit: 400, payable: 610 })
  })

  it('merges groups whose dates come to match', async () => {
    const { owner, renter, listing, group } = await newGroup({ quantity: 3 })
    const lens = await publishGear(owner)
    await addToCart(renter, lens, day(20), day(22))
    await addToCart(renter, listing, day(20), day(22), 2)

    await changeDates(renter, group, day(20), day(22))

    const cart = await cartOf(renter)
    expect(cart.map(({ id }) => id)).toEqual([group.id])
    expect(linesOf(cart[0])).toEqual([
      [listing.id, 2],
      [lens.id, 1],
    ])
  })

  it('keeps a studio that charges every day on its own', async () => {
    const { owner, renter } = await newGroup()
    const studio = await publishStudio(owner, { charge_every_day: true })

    const alone = await addToCart(renter, studio, day(10), day(12))
    await changeDates(renter, alone, day(20), day(22))
    await changeDates(renter, alone, day(10), day(12))

    expect(alone.price_info).toMatchObject({ shootDays: 3, payable: 315 })
    expect(await cartOf(renter)).toHaveLength(2)
  })

  it('goes with its last line', async () => {
    const { owner, renter, listing, group } = await newGroup()
    const lens = await publishGear(owner)
    await addToCart(renter, lens, day(10), day(12))

    await ok('DELETE', `/api/cart/${group.id}/${listing.id}`, renter)
    expect((await cartOf(renter)).map(linesOf)).toEqual([[[lens.id, 1]]])
    await ok('DELETE', `/api/cart/${group.id}/${lens.id}`, renter)
    expect(await cartOf(renter)).toEqual([])
  })

  it("hides one member's from another", async () => {
    const { listing, group } = await newGroup()
    const stranger = await newMember()

    expect(await cartOf(stranger)).toEqual([])
    expect((await changeDates(stranger, group, day(1), day(2))).status).toBe(404)
    expect((await call('DELETE', `/api/cart/${group.id}/${listing.id}`, stranger)).status).toBe(404)
    expect((await askToPay(stranger, group)).status).toBe(404)
  })
})

describe('prices and problems', () => {
  it('gives only a student the discount, exactly', async () => {
    const listing = await publishGear(await newMember({ student_discount: 7 }))
    const forStudent = await addToCart(await newMember({ is_student: true }), listing, day(10), day(12))
    const forOther = await addToCart(await newMember(), listing, day(10), day(12))

    expect(forStudent.price_info).toMatchObject({ studentDiscount: 7, total: 98 })
    expect(forOther.price_info).toMatchObject({ studentDiscount: 0, total: 105 })
    expect(forOther.lessor.discount).toEqual({ studentDiscount: true, discountPercent: 7 })
  })

  it.each([
    ['01/10/2027', '04/10/2027'],
    ['02/04/2027', '05/04/2027'],
  ])('counts %s to %s as four days, across daylight saving', async (start, end) => {
    const { renter, group } = await newGroup()
    const { data } = await changeDates(renter, group, start, end)
    expect(data.price_info).toMatchObject({ days: 4, shootDays: 2 })
  })

  it("follows the owner's changes", async () => {
    const { renter, listing, group } = await newGroup()
    await editListing(listing, { price: 200 })
    expect((await cartOf(renter))[0].price_info.payable).toBe(210)

    await editListing(listing, { status: 'draft' })
    expect((await cartOf(renter))[0].listings[0].problem).toBe('No longer listed')
    expect(await askToPay(renter, group, 21_000)).toMatchObject({
      status: 409,
      message: 'Sony FX3 — No longer listed',
    })
  })

  it('counts only rentals that overlap against the stock', async () => {
    const listing = await publishGear(await newMember(), { quantity: 2 })
    const earlier = await newMember()
    await pay(earlier, await addToCart(earlier, listing, '08/03/2027', '10/03/2027'))
    await pay(earlier, await addToCart(earlier, listing, '15/03/2027', '17/03/2027'))
    const renter = await newMember()

    const two = await addToCart(renter, listing, '09/03/2027', '16/03/2027', 2)
    expect(two.listings[0].problem).toBe('Only 1 available on these dates')
    expect((await askToPay(renter, two)).status).toBe(409)

    const one = await addToCart(renter, listing, '09/03/2027', '16/03/2027', 1)
    expect((await askToPay(renter, one)).status).toBe(200)
  })
})

describe('refusals', () => {
  it('refuses an own listing, a draft and more units than exist', async () => {
    const { owner, renter, listing } = await newGroup()
    const draft = { id: await draftGear(owner) }

    expect(await tryAdding(owner, listing, day(1), day(2))).toMatchObject({
      status: 409,
      message: 'You cannot rent your own listing',
    })
    expect((await tryAdding(renter, draft, day(1), day(2))).status).toBe(404)
    expect((await tryAdding(renter, listing, day(1), day(2), 2)).status).toBe(409)
  })

  it.each([
    ['28/02/2027', '03/03/2027', /in the past/],
    ['10/03/2027', '09/03/2027', /before the pickup day/],
    ['01/03/2027', '03/03/2027', /same-day/],
    ['06/03/2027', '09/03/2027', /weekend/],
    ['10/03/2028', '13/03/2028', /365 days ahead/],
    ['31/02/2027', '03/03/2027', /real date/],
  ])('refuses %s to %s and leaves the cart as it was', async (start, end, reason) => {
    const listing = await publishGear(await newMember(), { restrictions: [1, 2] })
    const renter = await newMember()
    const group = await addToCart(renter, listing, '12/03/2027', '15/03/2027')
    const refused = { status: 422, message: expect.stringMatching(reason) }

    expect(await tryAdding(renter, listing, start, end)).toMatchObject(refused)
    expect(await changeDates(renter, group, start, end)).toMatchObject(refused)
    expect(await cartOf(renter)).toEqual([group])
  })

  it('stops at $999,999', async () => {
    const { renter, listing, group } = await newGroup({ price: 100_000 })
    expect(await changeDates(renter, group, day(10), day(50))).toMatchObject({
      status: 422,
      message: 'Total must be no more than $999,999',
    })

    await changeDates(renter, group, day(10), day(25))
    await editListing(listing, { isDeposit: true, deposit: 200_000 })
    expect(await askToPay(renter, group)).toMatchObject({
      status: 422,
      message: 'Amount must be no more than $999,999',
    })
  })

  it('stops at 100 lines in a group', async () => {
    const { renter, listing, group } = await newGroup()
    const { db } = site.runtime
    const [{ id, ...original }] = await db.select().from(listings).where(eq(listings.id, listing.id))
    const copies = Array.from({ length: 100 }, (_, index) => ({ ...original, slug: `copy-${id}-${index}` }))
    const [oneTooMany, ...others] = await db.insert(listings).values(copies).returning()
    await db
      .insert(cartLines)
      .values(others.map((other) => ({ groupId: group.id, listingId: other.id, quantity: 1 })))

    expect(await tryAdding(renter, oneTooMany, day(10), day(12))).toMatchObject({
      status: 422,
      message: 'An order can have at most 100 listings',
    })
  })
})

describe('time zones', () => {
  it("keeps to the listing's day in the cart, the order and the e-mail", async () => {
    const perth = { suburb: 'Perth', post_code: '6000', coords: { lat: -31.9523, long: 115.8613 } }
    const listing = await publishGear(await newMember(), { location: perth })
    const renter = await newMember()
    await advance((Date.parse('2027-03-08T13:30Z') - site.runtime.clock.now()) / 3_600_000)

    const today = await addToCart(renter, listing, '08/03/2027', '08/03/2027')
    expect(today).toMatchObject({ today: '08/03/2027', time_zone: 'Australia/Perth', problem: null })

    const order = await pay(renter, await addToCart(renter, listing, '10/03/2027', '12/03/2027'))
    expect(await readOrder(renter, order)).toMatchObject({ start_date: '10/03/2027', end_date: '12/03/2027' })
    expect((await inboxOf(renter.profile.email))[0].text).toContain('Wed 10 Mar – Fri 12 Mar 2027')

    await advance(3)
    expect((await cartOf(renter))[0].problem).toBe('The pickup day cannot be in the past')
  })
})

describe('a line that became unavailable', () => {
  async function book(listing, from, to) {
    const rival = await newMember()
    await pay(rival, await addToCart(rival, listing, day(from), day(to)))
  }

  it('says why, and offers the next dates on which the whole group is free', async () => {
    const { owner, renter, listing, group } = await newGroup()
    const lens = await publishGear(owner, { blocked_days: [day(11), day(16)] })
    await addToCart(renter, lens, day(10), day(12))
    await book(listing, 12, 13)

    const [{ listings: lines, next_free_dates: dates }] = await cartOf(renter)
    expect(lines.map(({ problem }) => problem)).toEqual([
      'Already booked on these dates',
      'The owner has blocked one or more of these dates',
    ])
    expect(dates).toEqual({ start_date: day(17), end_date: day(19) })

    const moved = await changeDates(renter, group, dates.start_date, dates.end_date)
    expect(moved.data).toMatchObject({ problem: null, next_free_dates: null })
  })

  it('offers no dates when none would help', async () => {
    const { renter, listing } = await newGroup({ quantity: 2 })
    await addToCart(renter, listing, day(10), day(12), 2)
    await editListing(listing, { quantity: 1 })
    expect((await cartOf(renter))[0]).toMatchObject({
      listings: [{ problem: 'The owner now has only 1' }],
      next_free_dates: null,
    })
  })

  it('judges each group by its own dates, in as many queries for six groups as for one', async () => {
    const { renter, listing } = await newGroup()
    await book(listing, 10, 21)
    const forOne = await countQueries(() => cartOf(renter))

    for (const from of [20, 30, 40, 50]) await addToCart(renter, listing, day(from), day(from + 2))
    await askToPay(renter, await addToCart(renter, listing, day(60), day(62)))

    expect(forOne).toBeGreaterThan(0)
    expect(await countQueries(() => cartOf(renter))).toBe(forOne)
    const problems = (await cartOf(renter)).map(({ problem }) => problem !== null)
    expect(problems).toEqual([true, true, false, false, false, false])
  })
})

describe('preferred times and the note', () => {
  const prefer = ({ token }, group, body) =>
    call('POST', `/api/cart/${group.id}/preferences`, { token, body })

  it('leave the payment intent alone, and reach the order by the webhook only', async () => {
    const { owner, renter, group } = await newGroup()
    const secret = await startCheckout(renter, group)
    const preferences = { pickup_time: '09:30', return_time: '08:00', note: 'A RØDE test, Zoë 🎬' }
    await prefer(renter, group, preferences)
    expect((await cartOf(renter))[0].preferences).toEqual(preferences)

    await enterCard(secret)
    await advance(0)
    expect(await readOrder(owner, group)).toMatchObject({ status: 'Pending', preferences })
  })

  it('refuse a time that is none, a return before the pickup, a long note and a stranger', async () => {
    const { owner, renter, listing } = await newGroup()
    const oneDay = await addToCart(renter, listing, day(20), day(20))
    const statusFor = async (member, body) => (await prefer(member, oneDay, body)).status

    expect(await statusFor(renter, { pickup_time: '24:00' })).toBe(422)
    expect(await statusFor(renter, { pickup_time: '15:00', return_time: '09:00' })).toBe(422)
    expect(await statusFor(renter, { note: 'x'.repeat(1001) })).toBe(422)
    expect(await statusFor(owner, { note: 'Hello' })).toBe(404)
  })
})
