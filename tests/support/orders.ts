import { addDays, todayIn, toWireDay } from '@/lib/calendar/day'
import { currentRuntime } from '@/server/platform/runtime'
import { call, ok } from './call-api'
import { publishGear } from './listings'
import { advance, newMember } from './site'

/** So many days after today in Melbourne, by the marketplace's clock, as DD/MM/YYYY. */
export const day = (offset) =>
  toWireDay(addDays(todayIn('Australia/Melbourne', currentRuntime().clock.now()), offset))

export const tryAdding = ({ token }, listing, start_date, end_date, quantity = 1) =>
  call('POST', '/api/cart', { token, body: { listing_id: listing.id, start_date, end_date, quantity } })

function dataOf(answer) {
  if (!answer.success) throw new Error(`Refused with ${answer.status}: ${answer.message}`)
  return answer.data
}

export const addToCart = async (...addition) => dataOf(await tryAdding(...addition))

export const changeDates = ({ token }, group, start_date, end_date) =>
  call('PATCH', `/api/cart/${group.id}`, { token, body: { start_date, end_date } })

export const askToPay = ({ token }, group, total = group.price_info.payable * 100) =>
  call('POST', '/api/cart/payment-intent', { token, body: { order_id: group.id, total } })

/** Gives the client secret. */
export const startCheckout = async (renter, group) => dataOf(await askToPay(renter, group)).client_secret

export const enterCard = (client_secret, card = '4242424242424242') =>
  ok('POST', '/api/demo/pay', { body: { client_secret, card } })

export const confirmPayment = ({ token }, { payment_intent }) =>
  call('POST', '/api/cart/payment', { token, body: { payment_intent, redirect_status: 'succeeded' } })

/** Takes a cart group to Pending. */
export async function pay(renter, group) {
  const { payment_intent } = await enterCard(await startCheckout(renter, group))
  const { chat_id } = dataOf(await confirmPayment(renter, { payment_intent }))
  return { id: group.id, payment_intent, chat_id }
}

/** Two new members and a camera in the renter's cart: $105 for three days, ten days from now. */
export async function newGroup(listingFields = {}) {
  const owner = await newMember()
  const renter = await newMember()
  const listing = await publishGear(owner, listingFields)
  return { owner, renter, listing, group: await addToCart(renter, listing, day(10), day(12)) }
}

export async function newRequest(listingFields = {}) {
  const parts = await newGroup(listingFields)
  return { ...parts, order: await pay(parts.renter, parts.group) }
}

export const move = ({ token }, order, status, message) =>
  call('POST', `/api/orders/${order.id}/status`, { token, body: { status, message } })

export const readOrder = ({ token }, order) => ok('GET', `/api/orders/${order.id}`, { token })

export const statusOf = async (member, order) => (await readOrder(member, order)).status

/** The sandbox's books for an order or a cart group, once every queued job has run. */
export async function booksOf({ id }) {
  await advance(0)
  return ok('GET', `/api/demo/payments?order_id=${id}`)
}

export const NO_MONEY = { held: 0, captured: 0, refunded: 0, transferred: 0 }
