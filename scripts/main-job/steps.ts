import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import { z } from 'zod'
import { addDays, todayIn, toWireDay } from '../../lib/calendar/day'
import type { Client } from './client'

const MIRRORLESS_CAMERAS = 11
const LOCATION = { suburb: 'North Melbourne', post_code: '3051', coords: { lat: -37.8008, long: 144.9485 } }

const anything = z.unknown()
const clock = z.object({ now: z.coerce.date() })

/** Gives the token of a new, fully verified member. */
export const newMember = async (site: Client) =>
  (await site.post(z.object({ access_token: z.string() }), '/api/demo/users', {})).access_token

/** With no hours, it only waits for the queued jobs. */
export const advance = async (site: Client, hours: number) =>
  (await site.post(clock, '/api/demo/clock', { advance_hours: hours })).now

export async function photoForm() {
  const picture = sharp({ create: { width: 800, height: 600, channels: 3, background: '#888' } })
  const form = new FormData()
  form.append('photos[]', new Blob([new Uint8Array(await picture.png().toBuffer())]), 'camera.png')
  return form
}

async function uploadPhoto(site: Client, owner: string) {
  const uploaded = z.tuple([z.object({ id: z.union([z.string(), z.number()]), url: z.string() })])
  const [photo] = await site.post(uploaded, '/api/settings/listing/photos', await photoForm(), owner)
  return photo
}

/** One camera at $100 a day, under a name that no other listing has. */
export async function publishCamera(site: Client, owner: string, changes: object = {}) {
  const photo = await uploadPhoto(site, owner)
  const name = `Cinema camera ${randomUUID().replace(/[^a-f]/g, '')}`
  const fields = {
    name,
    category_id: MIRRORLESS_CAMERAS,
    brand: 'Sony',
    model: 'FX3',
    condition: 'excellent',
    quantity: 1,
    price: 100,
    replacement_value: 6000,
    is_deposit: false,
    kit: [{ name: 'Battery', quantity: 2 }],
    photos: [photo.id],
    location: LOCATION,
    details: 'Serviced last month and packed in a padded case.',
    ...changes,
  }
  const created = z.object({ listing_id: z.number() })
  const { listing_id: id } = await site.post(created, '/api/settings/listing/equipment/create', fields, owner)
  await site.post(anything, '/api/settings/listings/public', { ids: [id] }, owner)
  const { slug } = await site.get(z.object({ slug: z.string() }), `/api/products/${id}`)
  return { id, name, slug, photoUrl: photo.url }
}

/** Pays for three days, which makes a Pending order. */
export async function requestRental(site: Client, renter: string, listingId: number, daysAhead: number) {
  const today = todayIn('Australia/Melbourne', (await site.get(clock, '/api/demo/clock')).now)
  const [start_date, end_date] = [0, 2].map((days) => toWireDay(addDays(today, daysAhead + days)))
  const group = z.object({ id: z.string(), price_info: z.object({ payable: z.number() }) })
  const line = { listing_id: listingId, start_date, end_date, quantity: 1 }
  const { id, price_info: price } = await site.post(group, '/api/cart', line, renter)

  const cents = Math.round(price.payable * 100)
  const intent = z.object({ client_secret: z.string() })
  const secret = await site.post(intent, '/api/cart/payment-intent', { order_id: id, total: cents }, renter)
  const card = { ...secret, card: '4242424242424242' }
  const paid = await site.post(z.object({ payment_intent: z.string() }), '/api/demo/pay', card)
  await site.post(anything, '/api/cart/payment', { ...paid, redirect_status: 'succeeded' }, renter)
  return { id, cents }
}

export const postStatus = (site: Client, member: string, orderId: string, status: string) =>
  site.post(anything, `/api/orders/${orderId}/status`, { status }, member)

export const statusOf = async (site: Client, member: string, orderId: string) =>
  (await site.get(z.object({ status: z.string() }), `/api/orders/${orderId}`, member)).status

export const booksOf = (site: Client, orderId: string) =>
  site.get(z.object({ held: z.number(), captured: z.number() }), `/api/demo/payments?order_id=${orderId}`)
