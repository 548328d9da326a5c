import { HOUR_MS } from '../../lib/calendar/durations'
import { advance, callApi, logInAsNewMember, publishGear, requestRental } from './fixtures'
import { button, open } from './screens'
import { expect } from './test'

/** A request for a $100 camera with a $500 deposit. Each party has a `page`, a `token` and the `path` of their order. */
export async function startRental(ownersPage, rentersPage, days) {
  const owner = await logInAsNewMember(ownersPage)
  const renter = await logInAsNewMember(rentersPage)
  const listing = await publishGear(ownersPage, owner, { is_deposit: true, deposit: 500 })
  const { order_id: orderId } = await requestRental(rentersPage, renter, listing, days)
  return {
    orderId,
    owner: { ...owner, page: ownersPage, path: `/lendings/${orderId}` },
    renter: { ...renter, page: rentersPage, path: `/rentals/${orderId}` },
  }
}

export async function postStatus({ page, token }, orderId, status) {
  await callApi(page, `POST /api/orders/${orderId}/status`, { token, body: { status } })
  await advance(page, 0)
}

export const openOrder = ({ page, path }) => open(page, path)

export const section = (page, name) => page.getByRole('region', { name, exact: true })

/** Sends the open dialog's form, and waits for it to be taken. */
export async function confirm(page, label) {
  await button(page.getByRole('dialog'), label).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Moves the clock to so many hours before the pickup day starts. */
export async function advanceToNotice({ page, token }, orderId, hours) {
  const { deadlines } = await callApi(page, `GET /api/orders/${orderId}`, { token })
  const { now } = await callApi(page, 'GET /api/demo/clock')
  await advance(page, Math.round((Date.parse(deadlines.pickup_opens_at) - Date.parse(now)) / HOUR_MS) - hours)
}
