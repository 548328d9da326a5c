import type { BodyOf } from '@/lib/api/contracts'
import { addDays, countDays, fromWireDay, isWeekend, type Day } from '@/lib/calendar/day'
import { RESTRICTION } from '@/lib/calendar/day-status'
import { claimable } from '@/lib/orders/settlement'
import { formatDollars, toCents } from '@/lib/pricing/money'
import { centsOf } from '@/lib/pricing/price'
import { priceRental } from '@/lib/pricing/price-rental'
import { LIMITS } from '@/lib/site/limits'
import type { Member } from '@/server/accounts'
import { findShortages, placeHolds, trimExtension } from '@/server/availability'
import { lockListings, type Listing } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import { insertRow } from '@/server/platform/database/rows'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { announce } from '../announce'
import { changeProposed } from '../notices/date-change-notices'
import { daysOf, linesOf, updateOrder, type StoredOrder } from '../order'
import { dateChanges } from '../tables'
import { findOpenChange, lapsesAt, presentChange, presentQuote, takesDateChanges } from './date-change'

type Proposal = BodyOf<'POST /api/orders/{orderId}/date-changes'>

function dayProblem(order: StoredOrder, listings: Listing[], endDay: Day, now: Date) {
  if (endDay === order.endDay) return 'That is already the return day'
  if (endDay < order.startDay) return 'The return day cannot be before the pickup day'
  if (endDay < daysOf(order, now).today) return 'The return day cannot be in the past'
  if (countDays({ start: order.startDay, end: endDay }) > LIMITS.rentalDays) {
    return `A rental can be at most ${LIMITS.rentalDays} days long`
  }
  const refusesWeekends = listings.some(({ restrictions }) => restrictions.includes(RESTRICTION.noWeekends))
  return isWeekend(endDay) && refusesWeekends
    ? 'This owner does not offer pickup or return on a weekend'
    : null
}

/** Every check on a new return day, under the listings' locks, and its price at the order's frozen rates. */
async function checkAndReprice(runtime: Runtime, tx: Database, order: StoredOrder, endDay: Day) {
  if (!takesDateChanges(order)) throw conflict('The return date of this order cannot be changed now')
  if (await findOpenChange(tx, order.id))
    throw conflict('Another return date has been proposed. Settle that first')

  const lines = await linesOf(tx, [order.id])
  const listingIds = lines.map(({ listingId }) => listingId)
  const listings = await lockListings(tx, listingIds)
  const problem = dayProblem(order, listings, endDay, runtime.clock.now())
  if (problem) throw invalid('end_date', problem)

  const { studentPercent, chargeEveryDay } = order
  const price = priceRental({
    lines,
    studentPercent,
    chargeEveryDay,
    days: countDays({ start: order.startDay, end: endDay }),
  })
  const { payable } = centsOf(price)
  if (payable > toCents(LIMITS.payableDollars)) {
    throw invalid('end_date', `Total must be no more than ${formatDollars(LIMITS.payableDollars, 'aud')}`)
  }
  if (claimable({ ...order, price }).renter < 0)
    throw conflict('A claim has already refunded more than the shorter rental would cost')

  const extension =
    endDay > order.endDay ? { lines, range: { start: addDays(order.endDay, 1), end: endDay } } : null
  const [shortage] = extension
    ? await findShortages(runtime, tx, { ...extension, ignoreHolderId: order.id })
    : []
  const short = lines.find(({ listingId }) => listingId === shortage?.listingId)
  if (short) throw conflict(`${short.name} is not available for the extra days`)

  return {
    extension,
    repricing: { endDay, price, differenceCents: payable - centsOf(order.price).payable },
  }
}

export const previewDateChange = (
  runtime: Runtime,
  member: Member,
  orderId: string,
  { end_date }: Proposal,
) =>
  actOnOrder(runtime, member, orderId, async (tx, order, party) => {
    const { repricing } = await checkAndReprice(runtime, tx, order, fromWireDay(end_date))
    return presentQuote(order, repricing, party)
  })

export const proposeDateChange = (runtime: Runtime, member: Member, orderId: string, proposal: Proposal) =>
  actOnOrder(runtime, member, orderId, async (tx, order, by) => {
    const { extension, repricing } = await checkAndReprice(runtime, tx, order, fromWireDay(proposal.end_date))
    const createdAt = runtime.clock.now()
    const message = proposal.message || null
    const row = {
      ...repricing,
      orderId,
      by,
      message,
      createdAt,
      previousEndDay: order.endDay,
      dueAt: lapsesAt(order, { ...repricing, createdAt }),
    }
    const change = await insertRow(tx, dateChanges, { ...row, status: 'proposed' })

    if (extension) {
      await placeHolds(tx, { ...extension, holderId: change.id })
      await trimExtension(tx, orderId, change.id, createdAt)
      // The daily reminders do the trimming from here on, and they stop once the operator has been asked.
      if (order.isGearOut && !order.remindAt) await updateOrder(tx, orderId, { remindAt: createdAt })
    }
    await announce(runtime, tx, order, {
      type: 'DateChangeProposed',
      endDay: change.endDay,
      by,
      message,
      notice: changeProposed(change),
    })
    return presentChange(order, change, by)
  })
