import { beforeAll, describe, expect, it } from 'vitest'
import { eq } from 'drizzle-orm'
import { LISTING_MESSAGES } from '@/lib/listings/messages'
import { members } from '@/server/accounts/tables'
import { call, dispatch, ok } from '../../support/call-api'
import { draftGear, draftStudio, publishGear, publishStudio } from '../../support/listings'
import {
  addToCart,
  booksOf,
  day,
  setStatus,
  newGroup,
  newRequest,
  NO_MONEY,
  pay,
  readOrder,
  startCheckout,
} from '../../support/orders'
import { advance, newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite()
let owner

beforeAll(async () => {
  owner = await newMember()
})

const post = ({ token }, path, body) => call('POST', `/api/settings/${path}`, { token, body })
const read = (member, id) => ok('GET', `/api/settings/listings/${id}`, member)
const remove = (member, id) => call('DELETE', `/api/settings/listings/${id}`, member)
const statusOfPage = async (key) => (await call('GET', `/api/products/${key}`)).status

/** Sends the listing back as it was read, but for `changes`. */
async function update(member, id, changes) {
  const { type, version, fields } = await read(member, id)
  const body = { ...fields, photos: fields.photos.map((photo) => photo.id), id, version, ...changes }
  return post(member, `listing/${type === 'equipment' ? 'equipment' : 'studio'}/update`, body)
}

describe('creating with an idempotency key', () => {
  const create = async (member, name) =>
    (await post(member, 'listing/equipment/create', { name, idempotency_key: 'key-1' })).data.listing_id

  it('makes one listing of many requests, with the latest typing', async () => {
    const member = await newMember()
    const ids = await Promise.all([1, 2, 3].map(() => create(member, 'Tripod')))
    const id = await create(member, 'Carbon tripod')

    expect(ids).toEqual([id, id, id])
    expect(await ok('GET', '/api/settings/listings', member)).toMatchObject([
      { name: 'Carbon tripod', slug: `carbon-tripod-${id}` },
    ])
    expect(await create(await newMember(), 'Tripod')).not.toBe(id)
  })

  it('leaves a listing that was edited since', async () => {
    const member = await newMember()
    const id = await create(member, 'Tripod')
    await update(member, id, { name: 'Edited' })
    expect(await create(member, 'Tripod')).toBe(id)
    expect((await read(member, id)).fields.name).toBe('Edited')
  })
})

describe('updating a listing', () => {
  it('loses nothing on a round trip', async () => {
    const shared = {
      pickup_address: '12 Errol Street',
      blocked_days: [day(3)],
      restrictions: [1],
      is_deposit: true,
      deposit: 50,
    }
    const studio = { ...shared, amenties: ['Wi-Fi'], charge_every_day: true, house_rules: 'No glitter' }
    for (const [id, given] of [
      [await draftGear(owner, shared), shared],
      [await draftStudio(owner, studio), studio],
    ]) {
      const before = await read(owner, id)
      expect(before.fields).toMatchObject(given)
      expect((await update(owner, id, {})).data).toEqual({ ...before, version: before.version + 1 })
    }
  })

  it('clears what is left out of a draft, which needs only a title', async () => {
    const id = await draftGear(owner, { blocked_days: [day(3)], pickup_hours: 'Evenings' })
    const { data } = await post(owner, 'listing/equipment/update', { id, name: 'Bare' })
    expect(data.fields).toMatchObject({
      price: null,
      brand: '',
      kit: [],
      photos: [],
      location: null,
      blocked_days: [],
      pickup_hours: '',
    })
    expect(await post(owner, 'listing/equipment/update', { id })).toMatchObject({
      status: 422,
      message: LISTING_MESSAGES.titleRequired,
    })
  })

  it('keeps an active listing complete, unless it is moved to draft', async () => {
    const { id } = await publishGear(owner)
    const spoiled = { photos: [], details: 'call 0412 345 678' }

    expect(await update(owner, id, spoiled)).toMatchObject({
      status: 422,
      message: LISTING_MESSAGES.activeIncomplete,
      errors: {
        photos: ['At least one photo is required'],
        details: ['Equipment details should not contain URLs and contact information'],
      },
    })
    expect((await ok('GET', `/api/products/${id}`)).photos).toHaveLength(1)

    expect((await update(owner, id, { ...spoiled, status: 'draft' })).data.status).toBe('draft')
    expect(await statusOfPage(id)).toBe(404)
    expect((await update(owner, id, { status: 'public' })).message).toContain(
      'Incorrect fields: Equipment details, Photos.',
    )
  })

  it('lets an unverified owner save only a draft', async () => {
    const member = await newMember()
    const { id } = await publishGear(member)
    await site.runtime.db
      .update(members)
      .set({ identityVerifiedAt: null })
      .where(eq(members.id, member.profile.id))

    expect(await update(member, id, {})).toMatchObject({
      status: 409,
      message: LISTING_MESSAGES.verifyToPublish,
    })
    expect((await update(member, id, { status: 'draft' })).status).toBe(200)
  })

  it('takes one of two saves from the same version', async () => {
    const { id } = await publishGear(owner)
    const { version } = await read(owner, id)
    const answers = await Promise.all([60, 70].map((price) => update(owner, id, { version, price })))

    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])
    expect((await read(owner, id)).fields).toEqual(answers.find(({ success }) => success).data.fields)
  })

  it('redirects every address that a renamed listing had', async () => {
    const { id, slug: first } = await publishGear(owner, { name: 'Old name' })
    const second = (await update(owner, id, { name: '📷🎥' })).data.slug
    expect(await statusOfPage(second)).toBe(200)
    await update(owner, id, { name: 'New name' })

    for (const slug of [first, second]) {
      const { status, headers } = await dispatch(new Request(`http://127.0.0.1:3000/api/products/${slug}`))
      expect([status, headers.get('location')]).toEqual([308, `/api/products/new-name-${id}`])
    }
    expect(await statusOfPage(`never-its-name-${id}`)).toBe(404)

    await update(owner, id, { name: 'Old name' })
    expect(await statusOfPage(first)).toBe(200)
  })

  it("forgets a studio's pin everywhere once its owner shows only the suburb", async () => {
    const location = { ...northMelbourne, coords: { lat: -37.80437, long: 144.94931 } }
    const { id } = await publishStudio(owner, {
      name: 'Hidden loft',
      location,
      pickup_address: '12 Errol Street',
    })
    await update(owner, id, { suburb_only: true })

    const found = await ok('POST', '/api/products/filter', {
      body: { name: 'Hidden loft', ...location.coords },
    })
    expect(found).toHaveLength(1)
    expect(JSON.stringify([found, await ok('GET', `/api/products/${id}`)])).not.toMatch(/Errol|80437|94931/)
  })

  it('keeps the zero of a postcode', async () => {
    const location = { ...northMelbourne, suburb: 'Darwin City', post_code: '0800' }
    const { data } = await update(owner, await draftGear(owner), { location })
    expect(data.fields.location.post_code).toBe('0800')
  })
})

describe('a listing with an order', () => {
  it('leaves the order as it was, and names the day that clashes', async () => {
    const { owner, renter, listing, order } = await newRequest({ pickup_address: 'Old street' })
    await setStatus(owner, order, 'Accepted')
    const before = await readOrder(renter, order)

    const changes = { name: 'Renamed', price: 900, pickup_address: 'New street', blocked_days: [day(11)] }
    const { data } = await update(owner, listing.id, changes)
    expect(data.clashes).toMatchObject([{ order_id: order.id, start_date: day(10), reason: 'blocked' }])
    await post(owner, 'listings/draft', { ids: [listing.id] })
    expect(await readOrder(renter, order)).toEqual(before)
  })

  it('names only the orders that a lower quantity cannot serve', async () => {
    const { owner, renter, listing, order } = await newRequest({ quantity: 2 })
    const overlapping = await pay(renter, await addToCart(renter, listing, day(12), day(14)))
    await pay(renter, await addToCart(renter, listing, day(20), day(21)))

    const { data } = await update(owner, listing.id, { quantity: 1 })
    expect(data.clashes).toMatchObject(
      [order, overlapping].map(({ id }) => ({ order_id: id, reason: 'quantity' })),
    )
  })

  it('can be deleted only once the order is over, and the order keeps its record', async () => {
    const { owner, renter, listing, order } = await newRequest()
    await addToCart(renter, listing, day(20), day(21))
    expect((await remove(owner, listing.id)).status).toBe(409)
    expect(await ok('GET', '/api/cart', renter)).toHaveLength(1)

    await setStatus(owner, order, 'Declined')
    expect((await remove(owner, listing.id)).status).toBe(200)
    expect(await statusOfPage(listing.id)).toBe(404)
    expect((await readOrder(renter, order)).listings).toMatchObject([{ name: listing.name }])
  })
})

describe('deleting a listing in a live checkout', () => {
  it('keeps the rest of the group and lets no card be charged', async () => {
    const { owner, renter, listing } = await newGroup()
    const lens = await publishGear(owner, { name: 'Lens' })
    const group = await addToCart(renter, lens, day(10), day(12))
    const secret = await startCheckout(renter, group)

    await remove(owner, listing.id)
    await advance(0)
    await call('POST', '/api/demo/pay', { body: { client_secret: secret, card: '4242424242424242' } })
    expect(await booksOf(group)).toEqual(NO_MONEY)
    expect(await ok('GET', '/api/cart', renter)).toMatchObject([
      { listings: [{ id: lens.id }], held_until: null },
    ])
  })
})

describe('managing several', () => {
  it('adds blocked days to those already there, and outdates an open editor', async () => {
    const { owner, listing, order } = await newRequest({ blocked_days: [day(2)] })
    const other = await draftStudio(owner)
    const { version } = await read(owner, other)

    const { data } = await post(owner, 'listings/blocked-days', {
      ids: [listing.id, other],
      days: [day(-1), day(12)],
    })
    expect(data.clashes).toMatchObject([{ order_id: order.id }])
    expect((await read(owner, listing.id)).fields.blocked_days).toEqual([day(2), day(12)])
    expect((await update(owner, other, { version })).status).toBe(409)
  })

  it('copies a listing into a draft with an empty calendar', async () => {
    const { id } = await publishGear(owner, { name: 'x'.repeat(120), blocked_days: [day(2)] })
    const copy = await read(owner, (await post(owner, `listings/${id}/duplicate`)).data.listing_id)

    expect(copy.status).toBe('draft')
    expect(copy.fields).toEqual({
      ...(await read(owner, id)).fields,
      name: `${'x'.repeat(113)} (copy)`,
      blocked_days: [],
    })
  })

  it.each([
    ['search=rode', ['RØDE NTG5']],
    ['search=24-70mm+f/2.8', ['Sigma 24-70mm f/2.8']],
    ['search=%25', []],
    ['status=draft', ['Sigma 24-70mm f/2.8']],
    ['status=public&search=sigma', []],
  ])('lists %s', async (query, names) => {
    const member = await newMember()
    await publishGear(member, { name: 'RØDE NTG5' })
    await draftGear(member, { name: 'Sigma 24-70mm f/2.8' })
    expect((await ok('GET', `/api/settings/listings?${query}`, member)).map(({ name }) => name)).toEqual(
      names,
    )
  })

  it("treats someone else's listing as missing", async () => {
    const { id } = await publishGear(owner)
    const stranger = await newMember()
    const answers = [
      await call('GET', `/api/settings/listings/${id}`, stranger),
      await post(stranger, 'listing/equipment/update', { id, name: 'Mine', status: 'draft' }),
      await post(owner, 'listing/studio/update', { id, name: 'Not a studio', status: 'draft' }),
      await post(stranger, 'listings/draft', { ids: [id] }),
      await post(stranger, 'listings/blocked-days', { ids: [id], days: [day(1)] }),
      await post(stranger, `listings/${id}/duplicate`),
      await remove(stranger, id),
    ]
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 404))
    expect(await statusOfPage(id)).toBe(200)
  })
})

describe("a suburb's today", () => {
  it('is still yesterday in Perth just after midnight in Melbourne', async () => {
    await advance(13.5)
    const todayAt = async (query) => (await ok('GET', `/api/settings/listing/today?${query}`, owner)).today
    expect(await todayAt('suburb=Perth&post_code=6000')).toBe('01/03/2027')
    expect(await todayAt('suburb=North+Melbourne&post_code=3051')).toBe('02/03/2027')
  })
})
