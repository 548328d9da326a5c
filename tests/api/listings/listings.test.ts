import { eq } from 'drizzle-orm'
import { beforeAll, describe, expect, it } from 'vitest'
import { listingContracts } from '@/lib/api/contracts/listings'
import { members } from '@/server/accounts/tables'
import { assertCurrencyUnchanged } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { isStartupProblem } from '@/server/platform/startup-problem'
import { call, ok } from '../../support/call-api'
import { draftGear, draftStudio, publishGear, publishStudio, uploadPhoto } from '../../support/listings'
import { newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite()
let owner

beforeAll(async () => {
  owner = await newMember({ student_discount: 10 })
})

const createGear = (body, { token } = owner) =>
  call('POST', '/api/settings/listing/equipment/create', { token, body })
const publish = (ids, { token } = owner) =>
  call('POST', '/api/settings/listings/public', { token, body: { ids } })
const statusOfPage = async (key) => (await call('GET', `/api/products/${key}`)).status

async function memberWith(changes) {
  const member = await newMember()
  await site.runtime.db.update(members).set(changes).where(eq(members.id, member.profile.id))
  return member
}

describe('categories', () => {
  it('gives each kind its own tree, with Other last', async () => {
    const gear = await ok('GET', '/api/categories-equipment')
    const spaces = await ok('GET', '/api/category-location-space')

    expect(gear[0]).toMatchObject({ slug: 'cameras', title: 'Cameras' })
    expect(gear[0].children[0]).toMatchObject({ slug: 'mirrorless-cameras', children: [] })
    expect(spaces.map(({ slug }) => slug)).not.toContain('cameras')
    for (const tree of [gear, spaces]) expect(tree.at(-1)).toMatchObject({ id: 0, title: 'Other' })
  })
})

describe('saving a draft', () => {
  it('needs only a title, and stays out of sight even when the browser says that it is public', async () => {
    const { data } = await createGear({ name: 'Half an idea', status: 'public' })

    const [newest] = await ok('GET', '/api/settings/listings', owner)
    expect(newest).toMatchObject({
      id: data.listing_id,
      status: 'draft',
      price: null,
      photo: null,
      suburb: null,
    })
    expect(newest.problems).toContain('At least one photo is required')
    expect([await statusOfPage(newest.id), await statusOfPage(newest.slug)]).toEqual([404, 404])
  })

  it.each([
    ['no title', { name: ' ' }, 'name'],
    ['an unknown category', { category_id: 999 }, 'category_id'],
    ['a category for studios', { category_id: 122 }, 'category_id'],
    ['a suburb outside its postcode', { location: { ...northMelbourne, post_code: '2000' } }, 'location'],
    ['a photo that was never uploaded', { photos: [crypto.randomUUID()] }, 'photos'],
  ])('refuses %s and saves nothing', async (_, fields, field) => {
    const before = await site.runtime.db.$count(listings)
    const { status, errors } = await createGear({ name: 'Camera', ...fields })

    expect([status, Object.keys(errors)]).toEqual([422, [field]])
    expect(await site.runtime.db.$count(listings)).toBe(before)
  })

  it("refuses someone else's photo", async () => {
    const photo = await uploadPhoto(await newMember())
    expect((await createGear({ name: 'Camera', photos: [photo.id] })).status).toBe(422)
  })

  it('waits for sign-up to be complete', async () => {
    const newcomer = await memberWith({ signUpCompletedAt: null })
    expect((await createGear({ name: 'Camera' }, newcomer)).status).toBe(409)
  })
})

describe('publishing', () => {
  it('publishes what is ready and says what stops the rest', async () => {
    const ready = await draftGear(owner, { details: 'Includes 16-35 24-70 70-200 at f/2.8' })
    const cheap = await draftGear(owner, { price: 9, details: 'For a better price, call 0412 345 678' })
    const flat = await draftStudio(owner, { height: null })
    const foreign = await draftGear(await newMember())

    const { data } = await publish([ready, cheap, flat, foreign, 999_999])

    expect(data.errors).toEqual({
      [cheap]: [
        'Equipment details should not contain URLs and contact information',
        'The minimum Price is $10',
      ],
      [flat]: ['Ceiling height is required'],
      [foreign]: ['This listing could not be found'],
      999_999: ['This listing could not be found'],
    })
    expect(await Promise.all([ready, cheap, flat, foreign].map(statusOfPage))).toEqual([200, 404, 404, 404])
    expect((await publish([ready])).data.errors).toEqual({})
  })

  it('needs a verified identity', async () => {
    const unverified = await memberWith({ identityVerifiedAt: null })
    const id = await draftGear(unverified)

    const { status, message } = await publish([id], unverified)
    expect(status).toBe(409)
    expect(message).toContain('you need to verify your account')
    expect(await statusOfPage(id)).toBe(404)
  })

  it('accepts Other for both kinds', async () => {
    for (const publishOne of [publishGear, publishStudio]) {
      expect(await publishOne(owner, { category_id: 0 })).toMatchObject({
        category: { id: 0 },
        parent_category: null,
      })
    }
  })
})

describe('a public listing', () => {
  const doorstep = {
    ...northMelbourne,
    address: '12 Errol Street',
    coords: { lat: -37.80437, long: 144.94931 },
  }
  const pickup = { pickup_address: '12 Errol Street', pickup_hours: 'After 6 pm', location: doorstep }

  it('keeps to its contract and shows its photos in order, each once', async () => {
    const [back, front] = [(await uploadPhoto(owner)).id, (await uploadPhoto(owner)).id]
    const gear = await publishGear(owner, { photos: [front, back, front], deposit: 500, restrictions: [2] })
    const studio = await publishStudio(owner, { amenties: ['Wi-Fi'], is_deposit: true, deposit: 200 })

    for (const listing of [gear, studio]) {
      expect(listingContracts['GET /api/products/{key}'].data.parse(listing)).toEqual(listing)
    }
    expect(gear.photos.map(({ id }) => id)).toEqual([front, back])
    expect(gear).toMatchObject({
      kit: [{ name: 'Battery', quantity: 2 }],
      deposit: 0,
      restrictions: [2],
      parent_category: { title: 'Cameras' },
      owner: { name: 'Demo M.' },
      student_discount: 10,
    })
    expect(studio).toMatchObject({
      type: 'location',
      quantity: 1,
      height: 4.5,
      amenties: ['Wi-Fi'],
      deposit: 200,
    })
  })

  it.each(['📷🎥', '2024', 'Search', 'filter', 'Sony FX3'])(
    'titled %s has an address of its own',
    async (name) => {
      const { id, slug } = await publishGear(owner, { name })
      expect(slug).toMatch(/^[a-z\d]+(-[a-z\d]+)+$/)
      expect(await ok('GET', `/api/products/${slug}`)).toMatchObject({ id, name })
    },
  )

  it.each(['no-such-listing', '0', '99999999999', '%00'])('is not found at %s', async (key) => {
    expect(await statusOfPage(key)).toBe(404)
  })

  it('has one spelling of a brand', async () => {
    await publishGear(owner, { brand: 'RØDE' })
    expect((await publishGear(owner, { brand: 'rode' })).brand).toBe('RØDE')
  })

  it('takes its place and time zone from our table, with the zero of a postcode', async () => {
    const location = { suburb: 'darwin city', post_code: '0800', coords: northMelbourne.coords }
    expect(await publishGear(owner, { location })).toMatchObject({
      time_zone: 'Australia/Darwin',
      location: { suburb: 'Darwin City', post_code: '0800', coords: { lat: expect.closeTo(-12.46, 1) } },
    })
  })

  it("is no finer than the suburb's centre for gear, or for a studio that asks", async () => {
    const centre = (await publishGear(owner)).location
    for (const listing of [
      await publishGear(owner, pickup),
      await publishStudio(owner, { ...pickup, suburb_only: true }),
    ]) {
      expect(listing.location).toEqual(centre)
      expect(JSON.stringify(listing)).not.toMatch(/Errol|6 pm|80437/)
    }
  })

  it("shows another studio's pin but not its pickup address, and refuses a pin far from the suburb", async () => {
    const studio = await publishStudio(owner, pickup)
    expect(studio.location.coords).toEqual(doorstep.coords)
    expect(JSON.stringify(studio)).not.toContain('Errol')

    const inSydney = { ...northMelbourne, coords: { lat: -33.87, long: 151.21 } }
    await expect(draftStudio(owner, { location: inSydney })).rejects.toThrow(
      'The pin must be in or near North Melbourne',
    )
  })
})

describe("a member's own listings", () => {
  it('are theirs alone, newest first', async () => {
    const member = await newMember()
    const live = await publishGear(member)
    const draft = await draftStudio(member)

    const { data, meta } = await call('GET', '/api/settings/listings', member)
    expect(meta).toEqual({ current_page: 1, last_page: 1, total: 2 })
    expect(data).toMatchObject([
      { id: draft, type: 'location', status: 'draft', problems: [] },
      { id: live.id, status: 'public', price: 100, suburb: 'North Melbourne', photo: live.photos[0] },
    ])
  })
})

describe('the currency', () => {
  it('cannot change once there are listings', async () => {
    await draftGear(owner)
    const { runtime } = site
    await assertCurrencyUnchanged(runtime)

    const changed = { ...runtime, config: { ...runtime.config, currency: 'aud' } }
    const problem = await assertCurrencyUnchanged(changed).catch((error) => error)
    expect(isStartupProblem(problem)).toBe(true)
    expect(problem.message).toMatch(/CURRENCY is aud .* priced in usd/)
  })
})
