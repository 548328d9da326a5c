import sharp from 'sharp'
import { toWireDay, addDays, todayIn } from '../../lib/calendar/day'

/** Calls the API of the site that `page` is on, and gives the answer's `data`. */
export async function callApi(page, call, { token, body, multipart } = {}) {
  const [method, path] = call.split(' ')
  const headers = token ? { authorization: `Bearer ${token}` } : {}
  const answer = await (await page.request.fetch(path, { method, headers, data: body, multipart })).json()
  if (!answer.success) throw new Error(`${call} was refused: ${answer.message}`)
  return answer.data
}

export async function newMember(page, traits = {}) {
  const { access_token: token, profile } = await callApi(page, 'POST /api/demo/users', { body: traits })
  return { token, profile }
}

export function logInWith(page, token, status = '2') {
  const cookies = Object.entries({ userToken: token, userStatus: status })
  return page
    .context()
    .addCookies(cookies.map(([name, value]) => ({ name, value, domain: '127.0.0.1', path: '/' })))
}

/** Makes a verified member and logs this browser in as them. */
export async function logInAsNewMember(page, traits = {}) {
  const member = await newMember(page, traits)
  await logInWith(page, member.token)
  return member
}

export const advance = (page, hours) =>
  callApi(page, 'POST /api/demo/clock', { body: { advance_hours: hours } })

export async function booksOf(page, orderId) {
  await advance(page, 0)
  return callApi(page, `GET /api/demo/payments?order_id=${orderId}`)
}

/** So many days after today, by the marketplace's clock, as YYYY-MM-DD. */
export async function dayFromToday(page, offset, zone = 'Australia/Melbourne') {
  const { now } = await callApi(page, 'GET /api/demo/clock')
  return addDays(todayIn(zone, new Date(now)), offset)
}

export async function photoFile(name = 'camera.jpg') {
  const picture = sharp({ create: { width: 1200, height: 900, channels: 3, background: '#4a6' } })
  return { name, mimeType: 'image/jpeg', buffer: await picture.jpeg().toBuffer() }
}

/** Gives the public listing: unless `fields` says otherwise, one camera in North Melbourne at $100 a day. */
export async function publishGear(page, { token }, fields = {}) {
  const multipart = { 'photos[]': await photoFile() }
  const [photo] = await callApi(page, 'POST /api/settings/listing/photos', { token, multipart })
  const body = {
    name: 'Sony FX3 cinema kit',
    category_id: 0,
    brand: 'Sony',
    model: 'FX3',
    quantity: 1,
    condition: 'excellent',
    kit: [{ name: 'Battery', quantity: 2 }],
    details: 'Serviced last month and packed in a padded case.',
    replacement_value: 6000,
    price: 100,
    photos: [photo.id],
    location: { suburb: 'North Melbourne', post_code: '3051', coords: { lat: -37.8, long: 144.95 } },
    ...fields,
  }
  const { listing_id: id } = await callApi(page, 'POST /api/settings/listing/equipment/create', {
    token,
    body,
  })
  await callApi(page, 'POST /api/settings/listings/public', { token, body: { ids: [id] } })
  return callApi(page, `GET /api/products/${id}`)
}

/** Gives the cart group. `days` are counted from today where the listing is. */
export async function addToCart(page, { token }, listing, days = [10, 12]) {
  const [start, end] = await Promise.all(
    days.map(async (offset) => toWireDay(await dayFromToday(page, offset, listing.time_zone))),
  )
  return callApi(page, 'POST /api/cart', {
    token,
    body: { listing_id: listing.id, start_date: start, end_date: end },
  })
}

/** Takes a listing to a Pending order, and gives its `order_id` and `chat_id`. */
export async function requestRental(page, renter, listing, days) {
  const { token } = renter
  const group = await addToCart(page, renter, listing, days)
  const body = { order_id: group.id, total: group.price_info.payable * 100 }
  const { client_secret } = await callApi(page, 'POST /api/cart/payment-intent', { token, body })
  const paid = await callApi(page, 'POST /api/demo/pay', {
    body: { client_secret, card: '4242424242424242' },
  })
  return callApi(page, 'POST /api/cart/payment', { token, body: { payment_intent: paid.payment_intent } })
}
