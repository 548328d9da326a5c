import { eq } from 'drizzle-orm'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { blockedDays } from '@/server/availability/tables'
import { DEMO_PASSWORD, listDemoMembers, seedDemo } from '@/server/demo'
import { DEMO_LISTINGS, DEMO_MEMBERS } from '@/server/demo/catalogue'
import * as pictures from '@/server/demo/pictures'
import { listings } from '@/server/listings/tables'
import { call, ok } from '../support/call-api'
import { newMember, startSite } from '../support/site'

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

describe('the demo seed', () => {
  it('offers nobody before it has run', async () => {
    await ok('POST', '/api/register', { body: { email: 'sam@example.com', password: 'Aperture28' } })

    expect(await listDemoMembers(site.runtime)).toEqual([])
    expect((await demoLogin('mia@example.com')).status).toBe(404)
  })

  it('carries on after an interruption and publishes each listing once', async () => {
    const interrupt = (done) => {
      if (done === 5) throw new Error('Interrupted')
    }
    await expect(seedDemo(site.runtime, interrupt)).rejects.toThrow('Interrupted')
    expect(await countListings()).toBe(5)

    const onProgress = vi.fn()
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
    await site.runtime.db.delete(listings).where(eq(listings.id, 1))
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

  it("gives no one-click login to anyone else, even at a demo member's address", async () => {
    const { profile } = await newMember()
    for (const email of [profile.email, 'sam@example.com']) expect((await demoLogin(email)).status).toBe(404)
  })
})
