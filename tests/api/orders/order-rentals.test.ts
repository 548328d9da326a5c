import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { orderPhotos } from '@/server/orders/tables'
import { photos } from '@/server/photos/tables'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, dispatch, ok } from '../../support/call-api'
import {
  addToCart,
  booksOf,
  canBook,
  DEPOSIT_COST,
  mailAbout,
  setStatus,
  newGroup,
  newRental,
  newRequest,
  NO_MONEY,
  pay,
  pickedUpRental,
  postTo,
  readOrder,
  returnedRental,
  statusOf,
  tryClaiming,
} from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite({ OWNER_COMMISSION_PERCENT: '3' })
abandonOrdersAfterEach(site)

const PAID = { ...NO_MONEY, captured: 60_500 }
const SETTLED = { ...PAID, refunded: 50_000, transferred: 9700 - DEPOSIT_COST }

const quote = (member, order) => call('GET', `/api/orders/${order.id}/cancellation`, member)

describe('an order', () => {
  it('keeps what the renter asked for at checkout, and is found by its id as a list', async () => {
    const { owner, renter, group } = await newGroup()
    const preferences = { pickup_time: '09:30', return_time: '17:00', note: 'I will bring my own cards' }
    await ok('POST', `/api/cart/${group.id}/preferences`, { ...renter, body: preferences })
    const order = await pay(renter, group)

    expect(await ok('GET', `/api/rentals/by-order/${order.id}`, owner)).toMatchObject([
      { order_id: order.id, preferences, listings: [{ kit: [{ name: 'Battery', quantity: 2 }] }] },
    ])
    expect((await mailAbout(owner, 'New request'))[0].text).toContain(`/lendings/${order.id}`)
    expect((await mailAbout(renter, 'Request sent'))[0].text).toContain(`/rentals/${order.id}`)
    expect((await call('GET', `/api/rentals/by-order/${order.id}`, await newMember())).status).toBe(404)
  })
})

describe('cancelling', () => {
  it.each([
    [48, 'full', 60_500, 0],
    [47.9, 'half', 55_000, 4850 - DEPOSIT_COST],
    [24, 'half', 55_000, 4850 - DEPOSIT_COST],
    [23.9, 'none', 50_000, 9700 - DEPOSIT_COST],
  ])(
    'with %d hours of notice is in the %s tier, and refunds what was shown',
    async (hours, tier, refund, transferred) => {
      const { owner, renter, listing, order, reach, dayOf } = await newRental()
      await reach(0, -hours)

      expect((await quote(renter, order)).data).toMatchObject({ tier, refund, kept: 60_500 - refund })
      expect((await setStatus(renter, order, 'Canceled')).data.status).toBe('Canceled')
      expect((await setStatus(renter, order, 'Canceled')).status).toBe(200)

      expect(await booksOf(order)).toEqual({ ...PAID, refunded: refund, transferred })
      expect(await readOrder(owner, order)).toMatchObject({
        owner_earnings: transferred,
        money: { charged: 60_500, refunded: refund, paid_out: transferred, deposit_held: 0 },
      })
      expect(await canBook(listing, dayOf(0), dayOf(2))).toBe(true)
    },
  )

  it('is free for two hours after acceptance, and refuses a refund that has since shrunk', async () => {
    const { renter, order } = await newRental({ from: 1 })
    await advance(2)
    const { refund } = (await quote(renter, order)).data
    await advance(0.01)

    expect(refund).toBe(60_500)
    expect(await postTo(renter, order, 'status', { status: 'Canceled', refund })).toMatchObject({
      status: 409,
      data: { refund: 50_000 },
    })
    expect(await statusOf(renter, order)).toBe('Accepted')
  })

  it("is the owner's alone from the pickup day, refunds everything and suggests other gear", async () => {
    const { owner, renter, order, reach } = await newRental()
    await reach(0, 0)

    expect((await quote(renter, order)).status).toBe(409)
    expect((await setStatus(renter, order, 'Canceled')).status).toBe(409)
    expect((await quote(owner, order)).data.refund).toBe(60_500)
    await setStatus(owner, order, 'Canceled', 'The mount is cracked')

    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 60_500 })
    const [{ text }] = await mailAbout(renter, 'Rental cancelled')
    expect(text).toContain('The mount is cracked')
    expect(text).toMatch(/\/search\?.*category_id.*North.*start/)
  })

  it('a request refunds nothing, because nothing was charged', async () => {
    const { renter, order } = await newRequest()
    expect((await quote(renter, order)).data).toMatchObject({ refund: 0, released: 10_500 })
  })
})

describe('the end of a rental', () => {
  it('comes by itself when nobody records anything, across a restart', async () => {
    const { owner, renter, order, reach, dayOf } = await newRental()
    expect((await setStatus(renter, order, 'PickedUp')).status).toBe(409)

    await reach(3, 0)
    expect(await readOrder(renter, order)).toMatchObject({
      status: 'Returned',
      returned_date: dayOf(2),
      late_days: 0,
    })
    await site.restart()
    await advance(47.9)
    expect(await booksOf(order)).toEqual(PAID)
    await advance(0.2)

    expect(await readOrder(owner, order)).toMatchObject({
      status: 'Completed',
      completed_at: expect.any(String),
    })
    expect(await booksOf(order)).toEqual(SETTLED)
    expect((await readOrder(renter, order)).money).toMatchObject({ refunded: 50_000, paid_out: null })
    expect((await tryClaiming(owner, order, 100)).status).toBe(409)
  })

  it('comes at once when both say that all is well', async () => {
    const { owner, renter, order } = await returnedRental()

    expect((await setStatus(renter, order, 'Completed')).data).toMatchObject({
      status: 'Returned',
      all_is_well: { renter: true, owner: false },
      actions: [],
      claim_options: null,
    })
    expect((await setStatus(renter, order, 'Completed')).status).toBe(200)
    expect(await booksOf(order)).toEqual(PAID)

    expect((await setStatus(owner, order, 'Completed')).data.status).toBe('Completed')
    expect((await setStatus(renter, order, 'Completed')).status).toBe(200)
    expect(await booksOf(order)).toEqual(SETTLED)
    expect(await mailAbout(owner, 'Rental complete')).toHaveLength(1)
  })

  it('an owner alone frees the deposit at once, and waits 48 hours for the rent', async () => {
    const { owner, order } = await returnedRental()
    await setStatus(owner, order, 'Completed')
    await advance(47.9)

    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 50_000 })
    expect((await tryClaiming(owner, order, 100)).status).toBe(409)
    await advance(0.1)
    expect(await booksOf(order)).toEqual(SETTLED)
  })

  it('a renter alone frees neither the deposit nor the days before the return day has passed', async () => {
    const { renter, listing, order, reach, dayOf } = await newRental({ days: 7 })
    await reach(0)
    for (const status of ['PickedUp', 'Returned', 'Completed'])
      expect((await setStatus(renter, order, status)).status).toBe(200)

    expect(await canBook(listing, dayOf(4), dayOf(5))).toBe(false)
    await reach(7, 47.9)
    expect((await booksOf(order)).refunded).toBe(0)
    await advance(0.1)
    expect((await booksOf(order)).refunded).toBe(50_000)
  })

  it("the owner's confirmation of an early return frees the days and starts the window", async () => {
    const { owner, renter, listing, order, reach, dayOf } = await pickedUpRental({ days: 7 })
    await reach(1)
    await setStatus(renter, order, 'Returned')
    await reach(2)

    expect((await postTo(owner, order, 'handovers', { kind: 'return' })).data).toMatchObject({
      is_return_confirmed: true,
      returned_date: dayOf(1),
    })
    expect(await canBook(listing, dayOf(4), dayOf(5))).toBe(true)
    await advance(47.9)
    expect(await statusOf(owner, order)).toBe('Returned')
    await advance(0.1)
    expect(await statusOf(owner, order)).toBe('Completed')
  })
})

describe('overdue gear', () => {
  it('keeps the day it was due beside the day it came back', async () => {
    const { owner, order, reach, dayOf } = await pickedUpRental()
    await reach(4)

    expect((await setStatus(owner, order, 'Returned')).data).toMatchObject({
      end_date: dayOf(2),
      returned_date: dayOf(4),
      late_days: 2,
      suggested_late_charge: 20_000,
      is_overdue: false,
    })
    await advance(40)
    expect(await mailAbout(owner, 'Overdue')).toHaveLength(2)
  })

  it('holds today and tomorrow, and warns the owner of the next rental', async () => {
    const { owner, renter, listing, order, reach, dayOf } = await pickedUpRental()
    const other = await newMember()
    const next = await pay(other, await addToCart(other, listing, dayOf(7), dayOf(8)))
    await setStatus(owner, next, 'Accepted')
    await reach(3)

    expect(await canBook(listing, dayOf(4), dayOf(5))).toBe(false)
    expect(await canBook(listing, dayOf(5), dayOf(6))).toBe(true)
    expect(await readOrder(owner, order)).toMatchObject({
      is_overdue: true,
      threatened_rental: { order_id: next.id, start_date: dayOf(7) },
    })
    expect((await readOrder(renter, order)).threatened_rental).toBeNull()
    expect((await mailAbout(owner, 'Overdue'))[0].text).toContain('Your next rental')
    expect((await mailAbout(renter, 'Overdue'))[0].text).not.toContain('Your next rental')

    await setStatus(owner, order, 'Returned')
    expect(await canBook(listing, dayOf(4), dayOf(5))).toBe(true)
  })
})

describe('a handover', () => {
  async function upload({ token }, order, count = 1) {
    const body = new FormData()
    const picture = sharp({ create: { width: 900, height: 600, channels: 3, background: '#468' } })
    const file = new Blob([await picture.png().toBuffer()])
    for (let added = 0; added < count; added++) body.append('photos[]', file, 'kit.png')
    return call('POST', `/api/orders/${order.id}/photos`, { token, body })
  }
  const open = (path, { token } = {}) =>
    dispatch(
      new Request(`http://127.0.0.1:3000${path}`, { headers: token && { authorization: `Bearer ${token}` } }),
    )

  it('is recorded once by each party, and the first record changes the status', async () => {
    const { owner, renter, listing, order, reach } = await newRental()
    const record = {
      kind: 'pickup',
      checklist: [{ listing_id: listing.id, name: 'Battery', is_present: false }],
      serial_numbers: [{ listing_id: listing.id, serial: 'S01-449' }],
      note: 'One battery short',
    }
    expect((await postTo(renter, order, 'handovers', record)).status).toBe(409)
    await reach(0)
    expect((await postTo(renter, order, 'handovers', { kind: 'return' })).status).toBe(409)
    expect(
      (
        await postTo(renter, order, 'handovers', {
          ...record,
          serial_numbers: [{ listing_id: 0, serial: '1' }],
        })
      ).status,
    ).toBe(422)

    expect((await postTo(renter, order, 'handovers', record)).data).toMatchObject({
      status: 'PickedUp',
      open_handovers: ['return'],
    })
    expect((await postTo(renter, order, 'handovers', record)).message).toBe(
      'You have already recorded the pickup',
    )
    const { data } = await postTo(owner, order, 'handovers', { kind: 'pickup' })

    expect(data.handovers).toMatchObject([
      { ...record, by: 'renter' },
      { by: 'owner', note: null },
    ])
    expect(data.events.slice(2).map(({ type }) => type)).toEqual(['PickedUp', 'PickupRecorded'])
  })

  it('has photos that only the parties and the operator can open', async () => {
    const { owner, renter, order, reach } = await newRental()
    const stranger = await newMember()
    await reach(0)
    const [photo] = (await upload(renter, order)).data

    expect((await postTo(owner, order, 'handovers', { kind: 'pickup', photos: [photo.id] })).status).toBe(422)
    await postTo(renter, order, 'handovers', { kind: 'pickup', photos: [photo.id] })
    expect((await readOrder(owner, order)).handovers[0].photos).toEqual([photo])

    const readers = [renter, owner, await newMember({ operator: true }), stranger, undefined]
    const answers = await Promise.all(readers.map((reader) => open(photo.url, reader)))
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 401])
    expect((await sharp(await answers[0].bytes()).metadata()).width).toBe(900)
    expect(
      (await sharp(await (await open(`${photo.url}?width=100`, owner)).bytes()).metadata()).width,
    ).toBeLessThan(900)
    expect((await open(`/media/photos/${photo.id}/900.webp`)).status).toBe(404)
    expect((await upload(stranger, order)).status).toBe(404)

    const elsewhere = await newRequest()
    expect((await open(`/api/orders/${elsewhere.order.id}/photos/${photo.id}`, elsewhere.owner)).status).toBe(
      404,
    )
  })

  it('takes no batch of photos that would pass a party’s limit', async () => {
    const { renter, order } = await pickedUpRental()
    const { db } = site.runtime
    const [{ id }] = (await upload(renter, order)).data
    const [first] = await db.select().from(photos).where(eq(photos.id, id))
    const copies = Array.from({ length: 198 }, () => ({ ...first, id: crypto.randomUUID() }))
    await db.insert(photos).values(copies)
    await db
      .insert(orderPhotos)
      .values(copies.map((copy) => ({ orderId: order.id, photoId: copy.id, by: 'renter' })))

    const refusal = { status: 422, message: 'You can add at most 200 photos to an order' }
    expect(await upload(renter, order, 2)).toMatchObject(refusal)
    expect((await upload(renter, order)).status).toBe(200)

    const record = (photoId) => postTo(renter, order, 'handovers', { kind: 'return', photos: [photoId] })
    expect((await record(id)).status).toBe(200)
  })
})

describe.runIf(postgresUrl)('at the same moment', () => {
  it('both parties saying that all is well pay out once', async () => {
    const { owner, renter, order } = await returnedRental()
    await Promise.all([owner, renter, owner, renter].map((party) => setStatus(party, order, 'Completed')))
    expect(await booksOf(order)).toEqual(SETTLED)
  })
})
