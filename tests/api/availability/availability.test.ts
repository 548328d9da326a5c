import { eq } from 'drizzle-orm'
import fc from 'fast-check'
import { beforeAll, describe, expect, it } from 'vitest'
import { addDays, eachDay, toWireDay } from '@/lib/calendar/day'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { findShortages, placeHolds, releaseHolds } from '@/server/availability'
import { holds } from '@/server/availability/tables'
import { lockListings } from '@/server/listings'
import { ok } from '../../support/call-api'
import { publishGear } from '../../support/listings'
import { advance, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite()
let owner
let count = 0

beforeAll(async () => {
  owner = await newMember()
})

const march = (first, last = first) => ({
  start: addDays('2027-02-28', first),
  end: addDays('2027-02-28', last),
})
const linesOf = (listing, quantity = 1) => [{ listingId: listing.id, quantity }]
const newGear = (fields) => publishGear(owner, { name: `Camera ${++count}`, ...fields })

async function hold(listing, range, { quantity, holderId = crypto.randomUUID(), expiresAt } = {}) {
  await placeHolds(site.runtime.db, { holderId, lines: linesOf(listing, quantity), range, expiresAt })
  return holderId
}

const shortages = (listing, range, { quantity, ignoreHolderId } = {}) =>
  findShortages(site.runtime, site.runtime.db, { lines: linesOf(listing, quantity), range, ignoreHolderId })

const calendarOf = (listing, quantity = 1) =>
  ok('GET', `/api/products/${listing.id}/availability?quantity=${quantity}`)

async function isInSearch({ id, name }, { start, end }) {
  const body = { name, start_date: toWireDay(start), end_date: toWireDay(end) }
  return (await ok('POST', '/api/products/filter', { body })).some((result) => result.id === id)
}

/** What checkout, the calendar and search say, once they are seen to agree. */
async function isFree(listing, range) {
  const byCheckout = (await shortages(listing, range)).length === 0
  const { unavailable_days } = await calendarOf(listing)
  const byCalendar = eachDay(range).every((day) => !unavailable_days.includes(toWireDay(day)))
  expect({ byCalendar, bySearch: await isInSearch(listing, range) }).toEqual({
    byCalendar: byCheckout,
    bySearch: byCheckout,
  })
  return byCheckout
}

describe('holds and blocks', () => {
  it('does not add up rentals that never overlap', async () => {
    const pair = await newGear({ quantity: 2 })
    await hold(pair, march(8, 10))
    await hold(pair, march(15, 17))

    expect(await isFree(pair, march(9, 16))).toBe(true)
    expect(await shortages(pair, march(9, 16), { quantity: 2 })).toEqual([
      { listingId: pair.id, free: 1, isBlocked: false },
    ])
    expect((await calendarOf(pair, 2)).unavailable_days).toHaveLength(6)
  })

  it('holds both end days, and lets an order extend up to the next', async () => {
    const camera = await newGear()
    const ignoreHolderId = await hold(camera, march(8, 10))
    await hold(camera, march(12, 14))

    expect([await isFree(camera, march(10, 11)), await isFree(camera, march(11))]).toEqual([false, true])
    expect(await shortages(camera, march(8, 11), { ignoreHolderId })).toEqual([])
    expect(await shortages(camera, march(8, 12), { ignoreHolderId })).toEqual([
      { listingId: camera.id, free: 0, isBlocked: false },
    ])
  })

  it("replaces an order's holds, and frees the days at once on release", async () => {
    const camera = await newGear()
    const holderId = await hold(camera, march(8, 10))
    await hold(camera, march(20, 21), { holderId })
    expect((await calendarOf(camera)).unavailable_days).toEqual(['20/03/2027', '21/03/2027'])

    await releaseHolds(site.runtime.db, holderId)
    expect(await isFree(camera, march(20, 21))).toBe(true)
  })

  it('shows blocked days from today to as far as a rental can reach', async () => {
    const blocked_days = ['28/02/2027', '10/03/2027', '10/03/2027', '27/02/2029', '28/02/2029']
    const stands = await newGear({ quantity: 5, blocked_days })

    expect(await calendarOf(stands)).toEqual({
      today: '01/03/2027',
      unavailable_days: ['10/03/2027', '27/02/2029'],
    })
    expect(await isFree(stands, march(9, 11))).toBe(false)
  })

  it('agrees with a day-by-day count, whatever the holds', async () => {
    const range = fc
      .tuple(fc.integer({ min: 1, max: 12 }), fc.nat(5))
      .map(([first, more]) => march(first, first + more))
    const rentals = fc.array(fc.record({ range, quantity: fc.integer({ min: 1, max: 2 }) }), {
      minLength: 2,
      maxLength: 5,
    })
    const trio = await newGear({ quantity: 3 })

    const property = fc.asyncProperty(rentals, range, async (taken, wanted) => {
      await site.runtime.db.delete(holds).where(eq(holds.listingId, trio.id))
      for (const { range, quantity } of taken) await hold(trio, range, { quantity })
      const heldOn = (day) =>
        taken
          .filter(({ range }) => eachDay(range).includes(day))
          .reduce((sum, { quantity }) => sum + quantity, 0)
      expect(await isFree(trio, wanted)).toBe(eachDay(wanted).every((day) => heldOn(day) < 3))
    })
    await fc.assert(property, { seed: 3051, numRuns: 40 })
  })

  it.runIf(postgresUrl)('gives one unit to one of twenty who ask at once', async () => {
    const wanted = { lines: linesOf(await newGear()), range: march(8, 10) }
    const tryToHold = () =>
      site.runtime.db.transaction(async (tx) => {
        await lockListings(tx, [wanted.lines[0].listingId])
        if ((await findShortages(site.runtime, tx, wanted)).length > 0) return false
        await placeHolds(tx, { ...wanted, holderId: crypto.randomUUID() })
        return true
      })

    expect((await Promise.all(Array.from({ length: 20 }, tryToHold))).filter(Boolean)).toHaveLength(1)
  })
})

describe("the owner's restrictions", () => {
  it('keep a listing out of a search for days on which it is not handed over', async () => {
    const strict = await newGear({ restrictions: [1, 2] })
    const [today, tomorrow, toSaturday, overTheWeekend] = [march(1, 3), march(2, 3), march(4, 6), march(5, 8)]

    const found = await Promise.all(
      [today, tomorrow, toSaturday, overTheWeekend].map((range) => isInSearch(strict, range)),
    )
    expect(found).toEqual([false, true, false, true])
  })
})

describe('as time passes', () => {
  it('counts a lapsed hold for nothing, though nobody released it', async () => {
    const camera = await newGear()
    await hold(camera, march(8, 10), { expiresAt: addMs(site.runtime.clock.now(), HOUR_MS) })
    expect(await isFree(camera, march(9))).toBe(false)

    await advance(1)
    expect(await isFree(camera, march(9))).toBe(true)
  })

  it("goes by the listing's own today, and holds today and tomorrow for overdue gear", async () => {
    const fremantle = { suburb: 'Fremantle', post_code: '6160', coords: { lat: -32.06, long: 115.74 } }
    const [east, west] = [await newGear(), await newGear({ location: fremantle })]
    for (const camera of [east, west]) {
      const holderId = await hold(camera, march(6, 8))
      await site.runtime.db.update(holds).set({ isOut: true }).where(eq(holds.holderId, holderId))
    }
    await advance((Date.parse('2027-03-08T13:30Z') - site.runtime.clock.now().getTime()) / HOUR_MS)

    expect(await calendarOf(west)).toEqual({ today: '08/03/2027', unavailable_days: ['08/03/2027'] })
    expect(await calendarOf(east)).toEqual({
      today: '09/03/2027',
      unavailable_days: ['09/03/2027', '10/03/2027'],
    })
    expect([
      await isFree(west, march(9)),
      await isFree(east, march(10)),
      await isFree(east, march(11)),
    ]).toEqual([true, false, true])
  })
})
