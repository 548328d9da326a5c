import { eq } from 'drizzle-orm'
import { beforeAll, describe, expect, it } from 'vitest'
import { outsideCalendars, outsideDays } from '@/server/availability/tables'
import { calendarFeeds, calendarLinks } from '@/server/calendar-sync/tables'
import { createPublicFetch } from '@/server/platform/public-fetch/create-public-fetch'
import { busyOn, calendarFile, event, serveOnLoopback } from '../../support/calendars'
import { call, dispatch, ok } from '../../support/call-api'
import { publishGear } from '../../support/listings'
import {
  addToCart,
  askToPay,
  canBook,
  day,
  mailAbout,
  setStatus,
  newRental,
  newRequest,
  statusOf,
} from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
const server = serveOnLoopback()

const BASE = '/api/settings/calendar'
const link = () => `http://127.0.0.1:${server.port}/secret.ics`
const publish = (file) => (server.answer = (response) => response.end(file))
const tryAdding = ({ token }, body) =>
  call('POST', `${BASE}/sources`, { token, body: { name: 'Shoots', ...body } })
const add = async (owner, body) => (await tryAdding(owner, body)).data.sources.at(-1)
const fetchFeed = (url) => dispatch(new Request(url))

function preview({ token }, file, query = '') {
  const body = new FormData()
  body.append('file', new Blob([file]), 'calendar.ics')
  return call('POST', `${BASE}/preview${query}`, { token, body })
}

async function isFound(listing, start_date, end_date) {
  const found = await ok('POST', '/api/products/filter', {
    body: { name: listing.name, start_date, end_date },
  })
  return found.some(({ id }) => id === listing.id)
}

describe('the feed', () => {
  it('ends a rental of 08–10/03 on the 11th, for both parties, and blocks nothing when it comes back', async () => {
    const { owner, renter } = await newRental({ from: 7, name: 'RØDE; NTG, 5' })
    for (const [member, deal] of [
      [owner, 'Lending'],
      [renter, 'Renting'],
    ]) {
      const feed = await (await fetchFeed((await ok('POST', `${BASE}/feed`, member)).feed_url)).text()
      expect(feed).toContain('DTSTART;VALUE=DATE:20270308\r\nDTEND;VALUE=DATE:20270311\r\n')
      expect(feed).toContain(`SUMMARY:${deal} RØDE\\; NTG\\, 5`)
      expect((await preview(member, feed)).data.days).toEqual([])
    }
  })

  it('shows a request as tentative, with no address, until it is declined', async () => {
    const { owner, renter, order } = await newRequest()
    const { feed_url } = await ok('POST', `${BASE}/feed`, renter)
    const feed = await (await fetchFeed(feed_url)).text()
    expect(feed).toContain('STATUS:TENTATIVE')
    expect(feed).not.toContain('LOCATION')
    await setStatus(owner, order, 'Declined')
    expect(await (await fetchFeed(feed_url)).text()).not.toContain('VEVENT')
  })

  it('stops at an address that was reset or turned off', async () => {
    const member = await newMember()
    const first = await ok('POST', `${BASE}/feed`, member)
    const second = await ok('POST', `${BASE}/feed`, member)
    expect((await fetchFeed(first.feed_url)).status).toBe(404)
    expect((await fetchFeed(second.feed_url)).headers.get('content-type')).toContain('text/calendar')
    expect((await ok('DELETE', `${BASE}/feed`, member)).feed_url).toBeNull()
    expect((await fetchFeed(second.feed_url)).status).toBe(404)
  })
})

describe('a preview', () => {
  it('counts days in the zone asked for', async () => {
    const member = await newMember()
    const file = calendarFile(event('DTSTART:20230808T150000Z'))
    const daysIn = async (zone) =>
      (await preview(member, file, `?from=01/08/2023&to=31/08/2023&time_zone=${zone}`)).data.days
    expect(await daysIn('Australia/Sydney')).toEqual(['09/08/2023'])
    expect(await daysIn('Australia/Perth')).toEqual(['08/08/2023'])
  })

  it('names what is wrong', async () => {
    const member = await newMember()
    for (const [file, query, message] of [
      ['Name,Price', '', 'not an iCalendar'],
      ['x'.repeat(5 * 2 ** 20 + 1), '', '5 MB'],
      [busyOn(), '?time_zone=Mars', 'time zone'],
      [busyOn(), '?from=02/01/2027&to=01/01/2027', 'before the first'],
      [busyOn(), '?from=01/01/1900&to=01/01/2999', '3,660 days'],
    ]) {
      expect(await preview(member, file, query)).toMatchObject({
        status: 422,
        message: expect.stringContaining(message),
      })
    }
  })

  it('refuses a link to this machine', async () => {
    const { token } = await newMember()
    const body = { url: `http://127.0.0.1:${server.port}/` }
    expect((await call('POST', `${BASE}/preview-link`, { token, body })).errors.url[0]).toContain(
      'public internet',
    )
    expect(server.requests).toEqual([])
  })
})

describe('an outside calendar', () => {
  beforeAll(() => {
    site.runtime.fetchPublic = createPublicFetch({
      resolve: async () => [],
      isPublic: (address) => address === '127.0.0.1',
    })
  })

  it('blocks the picked listings in their calendar, in search and at checkout, until it is removed', async () => {
    const [owner, renter] = [await newMember(), await newMember()]
    const [picked, other] = [
      await publishGear(owner, { name: 'Alexa' }),
      await publishGear(owner, { name: 'Komodo' }),
    ]
    const group = await addToCart(renter, picked, day(10), day(12))
    const { id } = await add(owner, { days: [day(11)], listing_ids: [picked.id] })

    expect(JSON.stringify(await ok('GET', `/api/products/${picked.id}/availability`))).toContain(day(11))
    expect([await isFound(picked, day(10), day(12)), await isFound(other, day(10), day(12))]).toEqual([
      false,
      true,
    ])
    expect((await askToPay(renter, group)).status).toBe(409)
    expect((await ok('GET', BASE, owner)).sources).toMatchObject([
      { name: 'Shoots', listing_ids: [picked.id], busy_days: [day(11)] },
    ])

    await ok('PATCH', `${BASE}/sources/${id}`, { ...owner, body: { name: 'All', all_listings: true } })
    expect(await canBook(await publishGear(owner), day(10), day(12))).toBe(false)
    await ok('DELETE', `${BASE}/sources/${id}`, owner)
    expect((await askToPay(renter, group)).status).toBe(200)
  })

  it("cannot touch another's listings or calendars", async () => {
    const [owner, stranger] = [await newMember(), await newMember()]
    const listing = await publishGear(owner)
    const { id } = await add(owner, { days: [day(3)], all_listings: true })
    expect((await tryAdding(stranger, { days: [day(4)], listing_ids: [listing.id] })).status).toBe(404)
    expect((await tryAdding(stranger, { days: [day(4)] })).status).toBe(422)
    expect((await ok('GET', `${BASE}/sync`, stranger)).sources).toEqual([])
    for (const [method, path] of [
      ['PATCH', ''],
      ['DELETE', ''],
      ['POST', '/refresh'],
    ]) {
      const body = { name: 'Mine', all_listings: true }
      expect((await call(method, `${BASE}/sources/${id}${path}`, { ...stranger, body })).status).toBe(404)
    }
  })

  it("is in its owner's data without its secrets, and goes with their account, as their feed does", async () => {
    const owner = await newMember()
    const listing = await publishGear(owner)
    publish(busyOn(day(5), day(9)))
    await add(owner, { url: link(), listing_ids: [listing.id] })
    const { feed_url } = await ok('POST', `${BASE}/feed`, owner)
    const feedKey = feed_url.match(/([^/]+)\.ics$/)[1]

    const headers = { authorization: `Bearer ${owner.token}` }
    const file = await dispatch(new Request('http://127.0.0.1/api/settings/account/data', { headers }))
    const data = await file.json()
    expect(data).toMatchObject({
      has_calendar_feed: true,
      calendars: [{ name: 'Shoots', host: '127.0.0.1', listing_ids: [listing.id], days: [day(5), day(9)] }],
    })
    for (const secret of [feedKey, 'secret.ics']) expect(JSON.stringify(data)).not.toContain(secret)

    const rowCounts = () =>
      Promise.all([
        site.runtime.db.$count(calendarFeeds, eq(calendarFeeds.memberId, owner.profile.id)),
        ...[outsideCalendars.id, calendarLinks.calendarId, outsideDays.calendarId].map((column) =>
          site.runtime.db.$count(column.table, eq(column, data.calendars[0].id)),
        ),
      ])
    expect(await rowCounts()).toEqual([1, 1, 1, 2])
    await ok('POST', '/api/settings/account/close', { ...owner, body: { email: owner.profile.email } })
    expect(await rowCounts()).toEqual([0, 0, 0, 0])
    expect((await fetchFeed(feed_url)).status).toBe(404)
  })

  it('is read hourly, shows a clash without cancelling, and keeps its days through an outage', async () => {
    const { owner, listing, order, dayOf } = await newRental()
    publish(busyOn(day(20)))
    const source = await add(owner, { url: link(), all_listings: true })
    expect(source).toMatchObject({ host: '127.0.0.1', busy_days: 1 })

    publish(busyOn(dayOf(1), day(21)))
    await advance(1)
    expect(await canBook(listing, day(20), day(20))).toBe(true)
    expect((await ok('GET', BASE, owner)).bookings).toMatchObject([{ is_clash: true }])
    expect(await statusOf(owner, order)).toBe('Accepted')

    server.answer = (response) => response.writeHead(503).end()
    await advance(1)
    publish('<html>Down for maintenance</html>')
    await advance(1)
    expect(await canBook(listing, day(21), day(21))).toBe(false)
    expect((await ok('GET', BASE, owner)).sources[0].is_failing).toBe(true)
    expect(await mailAbout(owner, 'We could not refresh')).toMatchObject([
      { text: expect.stringContaining('503') },
    ])

    publish(busyOn(dayOf(1)))
    const sync = await ok('POST', `${BASE}/sources/${source.id}/refresh`, owner)
    expect(sync).toMatchObject({ clash_count: 1, sources: [{ problem: null, busy_days: 1 }] })
    expect(JSON.stringify(sync)).not.toContain('secret')
    expect(await mailAbout(owner, 'Your calendar “Shoots” clashes')).toHaveLength(1)
  })
})
