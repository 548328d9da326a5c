import { parse } from 'csv-parse/sync'
import { describe, expect, it } from 'vitest'
import { HOUR_MS } from '@/lib/calendar/durations'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, dispatch, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { publishGear } from '../../support/listings'
import {
  addToCart,
  answerClaim,
  answerProposal,
  booksOf,
  claim,
  confirmPayment,
  day,
  setStatus,
  newRental,
  newRequest,
  pay,
  payDifference,
  propose,
  returnedRental,
} from '../../support/orders'
import { deletePayouts, PAYOUT_FIELDS, PAYOUTS, setUpPayouts } from '../../support/payouts'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite({ OWNER_COMMISSION_PERCENT: '7', CURRENCY: 'aud' })
abandonOrdersAfterEach(site)

async function earningsOf(owner, query = '') {
  await advance(0)
  return ok('GET', `/api/earnings${query}`, owner)
}

async function sheetAt(path, { token }) {
  const headers = { authorization: `Bearer ${token}` }
  const response = await dispatch(new Request(`http://127.0.0.1:3000${path}`, { headers }))
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8')
  return parse(await response.text(), { bom: true, columns: true })
}

const statementOf = (owner, year = 2027) => sheetAt(`/api/earnings/statement?year=${year}`, owner)

async function complete({ owner, renter, order }) {
  await setStatus(owner, order, 'Completed')
  await setStatus(renter, order, 'Completed')
  await advance(0)
}

const reach = (instant) => advance((Date.parse(instant) - site.runtime.clock.now()) / HOUR_MS)

describe('the operator’s insights', () => {
  it('count bookings, value, fees and acceptance on the days that they happened', async () => {
    const operator = await newMember({ operator: true })
    const insights = (period) => ok('GET', `/api/admin/insights?period=${period}`, operator)
    expect((await insights('30-days')).totals).toEqual({
      bookings: 0,
      value: 0,
      fees: 0,
      acceptance_percent: null,
    })

    const declined = await newRequest()
    await setStatus(declined.owner, declined.order, 'Declined')
    const cancelled = await newRental()
    await setStatus(cancelled.owner, cancelled.order, 'Canceled')
    await complete(await returnedRental())

    const { steps } = await insights('30-days')
    expect(steps.at(-7)).toMatchObject({
      start_date: '01/03/2027',
      bookings: 1,
      fees: 0,
      acceptance_percent: 67,
    })
    expect(steps.at(-1)).toMatchObject({ start_date: '07/03/2027', bookings: 0, fees: 2050 })
    for (const period of ['30-days', '12-weeks', '12-months', '3-years'])
      expect((await insights(period)).totals).toEqual({
        bookings: 1,
        value: 10_500,
        fees: 2050,
        acceptance_percent: 67,
      })
    expect((await call('GET', '/api/admin/insights?period=ever', operator)).status).toBe(422)
  })
})

describe('an owner’s earnings', () => {
  it('go from upcoming to owed to paid', async () => {
    const rental = await returnedRental()
    const { owner, listing } = rental
    await deletePayouts(owner)
    expect(await earningsOf(owner)).toMatchObject({ upcoming: 8450, owed: 0, paid: 0, upcoming_count: 1 })

    await complete(rental)
    expect(await earningsOf(owner)).toMatchObject({ upcoming: 0, owed: 8450, paid: 0 })
    expect(await statementOf(owner)).toEqual([])

    await setUpPayouts(owner)
    const earnings = await earningsOf(owner)
    expect(earnings).toMatchObject({ upcoming: 0, owed: 0, paid: 8450, paid_ever: 8450, years: [2027] })
    expect(earnings.months.filter(({ paid }) => paid)).toEqual([
      { start_date: '01/03/2027', end_date: '31/03/2027', paid: 8450 },
    ])
    // Out for three of the seven days since it was listed.
    expect(earnings.listings).toEqual([
      { id: listing.id, name: 'Sony FX3', rentals: 1, days_out: 3, use_percent: 43, paid: 8450 },
    ])
    expect(await earningsOf(rental.renter)).toMatchObject({ paid_ever: 0, upcoming: 0, listings: [] })
  })

  it('agree with the provider through an extension and claims both ways', async () => {
    const rental = await newRental({ deposit: 20, price: 33 })
    const { owner, renter, order, dayOf } = rental
    const proposal = await propose(renter, order, dayOf(5))
    await answerProposal(owner, order, proposal, 'agree')
    await confirmPayment(renter, await payDifference(renter, order, proposal))
    await rental.reach(0)
    await setStatus(owner, order, 'PickedUp')
    await answerClaim(renter, order, await claim(owner, order, 1001, 'damage'), 'agree')
    await answerClaim(owner, order, await claim(renter, order, 333, 'not_as_described'), 'agree')
    const midway = await earningsOf(owner)
    expect(midway.paid).toBe(1001)

    await rental.reach(5)
    await setStatus(owner, order, 'Returned')
    await answerClaim(renter, order, await claim(owner, order, 250, 'damage'), 'agree')
    await advance(72)

    const { paid, breakdown, listings } = await earningsOf(owner)
    expect(paid).toBe((await booksOf(order)).transferred)
    expect(paid).toBe(midway.paid + midway.upcoming + 250)
    expect(breakdown).toEqual({ rent: 13_200 - 333, commission: 900, deposit_cost: 34, claims: 1251 })
    expect(listings[0].paid).toBe(paid)

    const rows = await statementOf(owner)
    const total = (column) => rows.reduce((sum, row) => sum + Math.round(row[column] * 100), 0)
    expect(rows.length).toBeGreaterThan(2)
    expect(['Rent', 'Commission', 'Deposit cost', 'Claims', 'Paid'].map(total)).toEqual([
      12_867,
      900,
      34,
      1251,
      paid,
    ])
  })

  it('share what a late cancellation keeps among its listings, to the cent, in as many queries', async () => {
    const [owner, renter] = [await newMember(), await newMember()]
    let group
    for (const name of ['=HYPERLINK("x")', 'Lens', 'Light'])
      group = await addToCart(renter, await publishGear(owner, { name, price: 11 }), day(2), day(4))
    const order = await pay(renter, group)
    await setStatus(owner, order, 'Accepted')
    await advance(3)
    const read = () => ok('GET', '/api/earnings', owner)
    const queriesBefore = await countQueries(read)
    await setStatus(renter, order, 'Canceled')

    const { paid, upcoming, listings } = await earningsOf(owner)
    expect([paid, upcoming]).toEqual([1535, 0])
    expect(paid).toBe((await booksOf(order)).transferred)
    expect(listings).toMatchObject([512, 512, 511].map((share) => ({ paid: share, days_out: 0 })))
    expect(await countQueries(read)).toBe(queriesBefore)
    expect(await statementOf(owner)).toMatchObject([
      {
        Listings: `'=HYPERLINK("x"), Lens, Light`,
        For: 'Kept after a cancellation',
        Rent: '16.50',
        Paid: '15.35',
      },
    ])
  })

  it.each(['year=soon', 'year=0', 'year=99999', 'page=0'])('refuse %s', async (query) => {
    expect((await call('GET', `/api/earnings?${query}`, await newMember())).status).toBe(422)
  })
})

describe('the end of a financial year', () => {
  it('keeps all of 30 June, by the listing’s clock, in the owner’s sheet and the operator’s', async () => {
    await reach('2027-06-25T00:00:00Z')
    const perth = { suburb: 'Perth', post_code: '6000', coords: { lat: -31.95, long: 115.86 } }
    const rentals = []
    for (const fields of [{}, { location: perth }, {}]) rentals.push(await newRental({ from: 2, ...fields }))
    const [afternoon, westerner, late] = rentals
    const body = { ...PAYOUT_FIELDS, legal_name: 'Zoë Nguyễn', abn: '51824753556', is_gst_registered: true }
    await ok('POST', PAYOUTS, { token: afternoon.owner.token, body })

    await reach('2027-06-30T15:00:00+10:00')
    await complete(afternoon)
    await reach('2027-06-30T23:59:00+08:00')
    await complete(westerner)
    await complete(late)

    for (const { owner } of [afternoon, westerner]) {
      expect(await statementOf(owner, 2027)).toMatchObject([{ 'Date paid': '30/06/2027', Paid: '84.50' }])
      expect(await statementOf(owner, 2028)).toEqual([])
    }
    expect(await statementOf(late.owner, 2027)).toEqual([])
    expect(await earningsOf(late.owner)).toMatchObject({ year: 2028, paid: 8450 })
    expect(await earningsOf(afternoon.owner, '?year=2027')).toMatchObject({ paid: 8450, years: [2028, 2027] })

    const operator = await newMember({ operator: true })
    const quarter = await sheetAt('/api/admin/owner-totals?year=2027&quarter=4', operator)
    expect(quarter.filter((row) => row.Member >= afternoon.owner.profile.id)).toMatchObject([
      {
        ...{ 'Quarter start': '01/04/2027', 'Quarter end': '30/06/2027', 'Legal name': 'Zoë Nguyễn' },
        ...{ ABN: '51 824 753 556', 'Registered for GST': 'Yes', Orders: '1', Rent: '100.00', Paid: '84.50' },
      },
      {
        'E-mail': westerner.owner.profile.email,
        Commission: '7.00',
        'Deposit cost': '8.50',
        Currency: 'AUD',
      },
    ])
    expect(await sheetAt('/api/admin/owner-totals?year=2028', operator)).toMatchObject([
      { 'Quarter start': '01/07/2027', 'E-mail': late.owner.profile.email },
    ])
  })
})
