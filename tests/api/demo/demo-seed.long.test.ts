import { eq } from 'drizzle-orm'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { toWireDates, todayIn, addDays } from '@/lib/calendar/day'
import { listingData } from '@/lib/listings/structured-data'
import { ORDER_STATUSES } from '@/lib/orders/lifecycle'
import * as admin from '@/server/admin'
import { blockedDays } from '@/server/availability/tables'
import { DEMO_PASSWORD, listDemoMembers, seedDemo } from '@/server/demo'
import { DEMO_LISTINGS, DEMO_MEMBERS } from '@/server/demo/catalogue'
import * as pictures from '@/server/demo/pictures'
import { STEPS } from '@/server/demo/seed/steps'
import { demoSeedSteps } from '@/server/demo/seed/tables'
import { listings } from '@/server/listings/tables'
import { orders } from '@/server/orders/tables'
import { call, ok } from '../../support/call-api'
import { advance, newMember, startSite } from '../../support/site'

// Drawing the real pictures takes most of half a minute. The browser tests start from a seed that has them.
beforeEach(() => {
  vi.spyOn(pictures, 'drawPicture').mockReturnValue(
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>',
  )
})

const site = startSite()
const TOTAL = DEMO_LISTINGS.length
const demoLogin = (email) => call('POST', '/api/demo/login', { body: { email } })
const countListings = () => site.runtime.db.$count(listings)
const countOrders = () => site.runtime.db.$count(orders)
const logInAs = async (name) => ({ token: (await demoLogin(`${name}@example.com`)).data.access_token })
const read = async (name, path) => ok('GET', path, await logInAs(name))
const statusesOf = (found) => new Set(found.map(({ status }) => status))

async function checkBooks() {
  const today = todayIn('Australia/Melbourne', site.runtime.clock.now())
  const body = toWireDates({ start: addDays(today, -300), end: today })
  return ok('POST', '/api/admin/reconciliation', { ...(await logInAs('alex')), body })
}

describe('the demo seed', () => {
  it('offers nobody before it has run', async () => {
    expect(await listDemoMembers(site.runtime)).toEqual([])
    expect((await demoLogin('mia@example.com')).status).toBe(404)
  })

  it('carries on after an interruption and publishes each listing once', { timeout: 240_000 }, async () => {
    const interrupt = (done) => {
      if (done === 5) throw new Error('Interrupted')
    }
    await expect(seedDemo(site.runtime, interrupt)).rejects.toThrow('Interrupted')
    expect(await countListings()).toBe(5)

    const onProgress = vi.fn()
    vi.spyOn(admin, 'fileReport').mockRejectedValueOnce(new Error('Interrupted in the history'))
    await expect(seedDemo(site.runtime, onProgress)).rejects.toThrow('Interrupted in the history')
    expect(await countOrders()).toBe(0)
    await seedDemo(site.runtime, onProgress)

    expect([onProgress.mock.calls[0], onProgress.mock.lastCall]).toEqual([
      [6, TOTAL],
      [TOTAL, TOTAL],
    ])
    const { data, meta } = await call('POST', '/api/products/filter', { body: {} })
    expect([meta.total, await countListings()]).toEqual([TOTAL, TOTAL])
    expect(data.map(({ name }) => name)).toEqual(DEMO_LISTINGS.slice(0, 24).map(({ fields }) => fields.name))
    expect(await site.runtime.db.$count(blockedDays)).toBeGreaterThan(0)
  })

  it('never runs again, even for a listing that was deleted', async () => {
    await site.runtime.db.delete(listings).where(eq(listings.name, 'Portside brick warehouse'))
    const onProgress = vi.fn()
    await seedDemo(site.runtime, onProgress)

    expect(onProgress).not.toHaveBeenCalled()
    expect(await countListings()).toBe(TOTAL - 1)
  })

  it('lets a seeded member in by password or by one click', async () => {
    const [mia] = await listDemoMembers(site.runtime)
    expect(mia).toEqual({
      name: 'Mia Tran',
      email: 'mia@example.com',
      role: DEMO_MEMBERS[0].role,
      suburb: 'Fitzroy',
    })

    const byPassword = await ok('POST', '/api/login', {
      body: { email: mia.email, password: DEMO_PASSWORD, remember: true },
    })
    expect(byPassword.profile.status).toBe(2)
    expect((await demoLogin(mia.email)).data.profile).toEqual(byPassword.profile)
  })

  it('gives no one-click login to anyone else', async () => {
    const { profile } = await newMember()
    expect((await demoLogin(profile.email)).status).toBe(404)
  })
})

describe("the demo's history", () => {
  it('leaves the clock alone, and nothing in the inbox or falling due at once', async () => {
    expect((await advance(0)).now).toBe('2027-03-01T00:00:00.000Z')
    expect(await ok('GET', '/api/demo/inbox')).toEqual([])
  })

  it('gives the renter an order in every status, and the owner one to answer, chase and claim on', async () => {
    const tabs = ['active', 'completed', 'canceled'].map((tab) =>
      read('sam', `/api/rentals/tenant?status=${tab}`),
    )
    expect(statusesOf((await Promise.all(tabs)).flat())).toEqual(new Set(ORDER_STATUSES))

    expect(await read('mia', '/api/rentals/lessor?status=new')).toHaveLength(1)
    const active = await read('mia', '/api/rentals/lessor?status=active')
    expect(active.filter((order) => order.is_overdue)).toHaveLength(1)
    expect(active.filter((order) => order.date_change)).toHaveLength(1)
    expect(active.flatMap((order) => order.claims).map(({ status }) => status)).toEqual(['open'])
  })

  it('has unread chats, favourites, standing and months of earnings', async () => {
    for (const name of ['sam', 'mia', 'tom']) {
      expect((await read(name, '/api/chats')).some(({ unread }) => unread > 0)).toBe(true)
    }
    const [{ lessor, tenant }] = await read('tom', '/api/rentals/lessor?status=active')
    expect([lessor.is_insured, tenant.is_student, lessor.acceptance_rate]).toEqual([true, true, 71])
    expect(await read('sam', '/api/favourites')).toHaveLength(4)
    const { months } = await read('mia', '/api/earnings')
    expect(months.filter(({ paid }) => paid > 0).length).toBeGreaterThan(3)
  })

  it('has mixed reviews on the newest listings, and keeps their stars from crawlers', async () => {
    const newest = (await ok('POST', '/api/products/filter', { body: {} })).slice(0, 12)
    const rated = newest.filter(({ reviews_count }) => reviews_count > 0)
    expect(rated.length).toBeGreaterThan(7)
    expect(new Set(rated.map(({ review_rate }) => review_rate)).size).toBeGreaterThan(2)

    const listing = await ok('GET', `/api/products/${rated[0].id}`)
    const ratingIn = (isDemo) =>
      listingData(listing, { siteUrl: '', currency: 'aud', isDemo }).aggregateRating
    expect([ratingIn(true), ratingIn(false).reviewCount]).toEqual([undefined, 3])
  })

  it('has past decisions in the audit log', async () => {
    const entries = await read('alex', '/api/admin/audit')
    expect(entries.map(({ action }) => action)).toEqual([
      'Dismissed a report on a listing',
      'Restored a listing',
      'Took down a listing',
      'Dismissed a report on a listing',
    ])
  })

  it('gives the operator a queue and books that agree with the sandbox', async () => {
    const cases = await read('alex', '/api/admin/queue')
    expect(cases.map(({ kind }) => kind)).toEqual(['dispute', 'report', 'enquiry'])

    const { totals, differences } = await checkBooks()
    expect(differences).toEqual([])
    expect(totals.filter(({ ours }) => ours > 0).map(({ ledger }) => ledger)).toEqual([
      'payment',
      'refund',
      'transfer',
    ])
  })

  it('is not written under orders that exist', async () => {
    const before = await countOrders()
    await site.runtime.db.delete(demoSeedSteps).where(eq(demoSeedSteps.name, STEPS.finished))
    await seedDemo(site.runtime, vi.fn())
    expect(await countOrders()).toBe(before)
  })

  it('keeps its requests for a day, and runs on to its end', async () => {
    await advance(24)
    expect(await site.runtime.db.$count(orders, eq(orders.status, 'Pending'))).toBe(2)

    await advance(14 * 24)
    expect(statusesOf(await read('mia', '/api/rentals/lessor?status=active'))).toEqual(
      new Set(['PickedUp', 'Disputed']),
    )
    expect((await checkBooks()).differences).toEqual([])
  })
})

describe("a stranger at a demo member's address", () => {
  const other = startSite()

  it('gets no one-click login, and no history', async () => {
    await ok('POST', '/api/register', { body: { email: 'sam@example.com', password: 'Aperture28' } })
    const steps = DEMO_LISTINGS.map((_, position) => ({ name: STEPS.listing(position) }))
    await other.runtime.db.insert(demoSeedSteps).values(steps)
    await seedDemo(other.runtime, vi.fn())

    expect((await demoLogin('mia@example.com')).status).toBe(200)
    expect((await demoLogin('sam@example.com')).status).toBe(404)
    expect(await other.runtime.db.$count(orders)).toBe(0)
  })
})
