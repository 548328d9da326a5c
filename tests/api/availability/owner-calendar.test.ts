import { describe, expect, it } from 'vitest'
import { call, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { publishGear } from '../../support/listings'
import {
  addToCart,
  askToPay,
  day,
  setStatus,
  newGroup,
  newRequest,
  pay,
  statusOf,
} from '../../support/orders'
import { newMember, startSite } from '../../support/site'

startSite()

const HOLIDAYS = '/api/settings/holidays'
const dates = (first, last) => ({ start_date: day(first), end_date: day(last) })
const goAway = ({ token }, first, last) => call('POST', HOLIDAYS, { token, body: dates(first, last) })
const comeBack = ({ token }, first, last) =>
  ok('DELETE', `${HOLIDAYS}?${new URLSearchParams(dates(first, last))}`, { token })
const calendarOf = (owner, query = '') => ok('GET', `/api/settings/calendar${query}`, owner)
const changeDays = ({ token }, { id }, body) =>
  call('PATCH', `/api/settings/calendar/listings/${id}`, { token, body })
const unavailable = async ({ id }) => (await ok('GET', `/api/products/${id}/availability`)).unavailable_days

describe('holiday mode', () => {
  it("blocks the owner's listings, later ones too, in availability and search, and nobody else's", async () => {
    const owner = await newMember()
    const earlier = await publishGear(owner, { name: 'Quokka one' })
    const others = await publishGear(await newMember(), { name: 'Quokka two' })
    await goAway(owner, 10, 11)
    const later = await publishGear(owner, { name: 'Quokka three', blocked_days: [day(11), day(20)] })
    const found = async (first, last) => {
      const results = await ok('POST', '/api/products/filter', {
        body: { name: 'Quokka', ...dates(first, last) },
      })
      return results.map(({ id }) => id)
    }

    expect(await unavailable(earlier)).toEqual([day(10), day(11)])
    expect(await unavailable(later)).toEqual([day(10), day(11), day(20)])
    expect(await unavailable(others)).toEqual([])
    expect(await found(8, 10)).toEqual([others.id])
    expect(await found(12, 14)).toHaveLength(3)

    await comeBack(owner, 10, 11)
    expect(await unavailable(later)).toEqual([day(11), day(20)])
  })

  it('stops the checkout of a cart that was filled before it', async () => {
    const { owner, renter, group } = await newGroup()
    await goAway(owner, 11, 11)
    expect((await askToPay(renter, group)).status).toBe(409)
    await comeBack(owner, 11, 11)
    expect((await askToPay(renter, group)).status).toBe(200)
  })

  it('cancels no order, and shows the clash in every month until it is settled', async () => {
    const { owner, order } = await newRequest()
    await goAway(owner, 12, 15)

    expect(await statusOf(owner, order)).toBe('Pending')
    expect((await calendarOf(owner, '?month=2027-06')).bookings).toMatchObject([
      { order_id: order.id, is_clash: true },
    ])
    await setStatus(owner, order, 'Declined')
    expect((await calendarOf(owner)).bookings).toEqual([])
  })

  it('joins holidays that touch, splits one, and leaves out days that have passed', async () => {
    const owner = await newMember()
    await goAway(owner, -3, 2)
    await goAway(owner, 3, 9)
    await comeBack(owner, 5, 5)
    expect((await calendarOf(owner)).holidays).toEqual([dates(0, 4), dates(6, 9)])
  })

  it.each([
    [5, 4, 'The last day cannot be before the first'],
    [-5, -1, 'Those days have passed'],
    [1, 100_000, 'more than 729 days ahead'],
  ])('refuses day %i to day %i', async (first, last, message) => {
    const answer = await goAway(await newMember(), first, last)
    expect(answer).toMatchObject({ status: 422, message: expect.stringContaining(message) })
  })
})

describe("an owner's calendar", () => {
  it("has the month's bookings and blocked days, in as many queries however many there are", async () => {
    const { owner, renter, listing, order } = await newRequest({ blocked_days: [day(3), day(40)] })
    const forOne = await countQueries(() => calendarOf(owner))
    expect(await calendarOf(owner)).toEqual({
      today: '01/03/2027',
      month: '2027-03',
      sources: [],
      holidays: [],
      listings: [{ id: listing.id, name: 'Sony FX3', blocked_days: ['04/03/2027'] }],
      bookings: [
        {
          order_id: order.id,
          status: 'Pending',
          ...dates(10, 12),
          renter: renter.profile.name,
          listings: [{ id: listing.id, name: 'Sony FX3' }],
          is_clash: false,
          is_overdue: false,
        },
      ],
    })

    await pay(renter, await addToCart(renter, await publishGear(owner), day(29), day(33)))
    expect(await countQueries(() => calendarOf(owner))).toBe(forOne)
    expect((await calendarOf(owner, '?month=2027-04')).bookings).toMatchObject([dates(29, 33)])
    expect((await calendarOf(renter)).bookings).toEqual([])
    expect((await call('GET', '/api/settings/calendar?month=2027-13', owner)).status).toBe(422)
  })

  it("blocks and frees a listing's days for its owner alone, and tells an open editor", async () => {
    const { owner, renter, listing } = await newRequest({ blocked_days: [day(3), day(4)] })
    const version = async () => (await ok('GET', `/api/settings/listings/${listing.id}`, owner)).version
    const before = await version()

    expect((await changeDays(renter, listing, { free: [day(4)] })).status).toBe(404)
    await changeDays(owner, listing, { block: [day(11)], free: [day(3)] })

    const { blocked_days } = await ok('GET', `/api/settings/calendar/listings/${listing.id}`, owner)
    expect(blocked_days).toEqual([day(4), day(11)])
    expect((await calendarOf(owner)).bookings).toMatchObject([{ is_clash: true }])
    expect(await version()).toBeGreaterThan(before)
  })
})
