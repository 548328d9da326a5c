import { addDays, fromWireDay, todayIn, toWireDay } from '@/lib/calendar/day'
import { HOUR_MS } from '@/lib/calendar/durations'
import { currentRuntime } from '@/server/platform/runtime'
import { startOfDayIn } from '@/server/platform/zoned-time'
import { call, ok } from './call-api'
import { publishGear } from './listings'
import { advance, inboxOf, newMember } from './site'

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

export const setStatus = ({ token }, order, status, message) =>
  call('POST', `/api/orders/${order.id}/status`, { token, body: { status, message } })

export const readOrder = ({ token }, order) => ok('GET', `/api/orders/${order.id}`, { token })

export const statusOf = async (member, order) => (await readOrder(member, order)).status

/** The sandbox's books for an order or a cart group, once every queued job has run. */
export async function booksOf({ id }) {
  await advance(0)
  return ok('GET', `/api/demo/payments?order_id=${id}`)
}

export const NO_MONEY = { held: 0, captured: 0, refunded: 0, transferred: 0 }

/** What `newRental`'s $500 deposit costs its owner, in cents. */
export const DEPOSIT_COST = 850

/** An Accepted order from four days ahead: unless told otherwise, three days for $105 and a $500 deposit. */
export async function newRental({
  days = 3,
  from = 4,
  ownerTraits = {},
  renterTraits = {},
  ...listingFields
} = {}) {
  const owner = await newMember(ownerTraits)
  const renter = await newMember(renterTraits)
  const listing = await publishGear(owner, { is_deposit: true, deposit: 500, ...listingFields })
  const group = await addToCart(renter, listing, day(from), day(from + days - 1))
  const order = await pay(renter, group)
  dataOf(await setStatus(owner, order, 'Accepted'))

  const pickupDay = fromWireDay(group.start_date)
  return {
    owner,
    renter,
    listing,
    order,
    /** So many days after the pickup day, as DD/MM/YYYY. */
    dayOf: (offset) => toWireDay(addDays(pickupDay, offset)),
    /** Moves the clock to so many hours into that day. */
    reach(offset, hours = 10) {
      const dayStarts = startOfDayIn(addDays(pickupDay, offset), group.time_zone)
      return advance((dayStarts - currentRuntime().clock.now()) / HOUR_MS + hours)
    },
  }
}

export async function pickedUpRental(options = {}) {
  const rental = await newRental(options)
  await rental.reach(0)
  dataOf(await setStatus(rental.owner, rental.order, 'PickedUp'))
  return rental
}

/** At 10 am on the return day, on the owner's word. */
export async function returnedRental(options = {}) {
  const rental = await pickedUpRental(options)
  await rental.reach(2)
  dataOf(await setStatus(rental.owner, rental.order, 'Returned'))
  return rental
}

/** Posts to a path under the order's own. */
export const postTo = ({ token }, order, path, body = {}) =>
  call('POST', `/api/orders/${order.id}/${path}`, { token, body })

export const tryClaiming = (member, order, amount, kind, more = {}) =>
  postTo(member, order, 'claims', { amount, kind, reason: 'See the photos', ...more })

export const claim = async (...details) => dataOf(await tryClaiming(...details))

export const answerClaim = (member, order, { id }, answer, body) =>
  postTo(member, order, `claims/${id}/${answer}`, body)

export const changeClaim = ({ token }, order, { id }, body) =>
  call('PATCH', `/api/orders/${order.id}/claims/${id}`, { token, body })

export const tryProposing = (member, order, end_date) => postTo(member, order, 'date-changes', { end_date })

export const propose = async (...details) => dataOf(await tryProposing(...details))

export const answerProposal = (member, order, { id }, answer) =>
  postTo(member, order, `date-changes/${id}/${answer}`)

/** Enters a card for an agreed proposal's difference, without confirming it. */
export const payDifference = async (renter, order, proposal, card) =>
  enterCard(dataOf(await answerProposal(renter, order, proposal, 'payment-intent')).client_secret, card)

export async function canBook(listing, start_date, end_date) {
  const renter = await newMember()
  const added = await tryAdding(renter, listing, start_date, end_date)
  return added.success && added.data.problem === null
}

export const mailAbout = async ({ profile }, subject) =>
  (await inboxOf(profile.email)).filter((mail) => mail.subject.startsWith(subject))
