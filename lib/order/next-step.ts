import type { Order } from '@/lib/api/contracts/orders'
import { fromWireDay, todayIn, type Day } from '@/lib/calendar/day'
import { formatDay, formatInstant } from '@/lib/calendar/format-day'
import { HOUR_MS } from '@/lib/durations'
import { CLAIM_WINDOW_MS, type OrderStatus } from './lifecycle'

interface NextStep {
  sentence: string
  /** Whether the order is waiting for the reader to do something now. */
  isYourTurn: boolean
}

interface Situation {
  order: Order
  isOwner: boolean
  /** The other party's name. */
  other: string
  isStudio: boolean
  today: Day
}

const yourTurn = (sentence: string): NextStep => ({ sentence, isYourTurn: true })
const inform = (sentence: string): NextStep => ({ sentence, isYourTurn: false })

export const otherParty = (order: Order) => (order.role === 'owner' ? order.tenant : order.lessor)

/** "Wed 3 Mar 2027, 11:00 am (Perth time)" */
function formatDeadline(instant: string, timeZone: string) {
  const city = timeZone.slice(timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ')
  return `${formatInstant(instant, timeZone)} (${city} time)`
}

const onDay = (day: Day, today: Day) => (day === today ? 'today' : `on ${formatDay(day)}`)

function pending({ order, isOwner, other }: Situation) {
  if (order.is_capturing) {
    return inform(
      isOwner
        ? 'You accepted, and we are charging the renter’s card now.'
        : `${other} accepted, and we are charging your card now.`,
    )
  }
  const by = order.expires_at ? ` by ${formatDeadline(order.expires_at, order.time_zone)}` : ''
  return isOwner
    ? yourTurn(`Accept or decline${by}, or the request expires.`)
    : inform(`${other} needs to answer${by}, and you are charged only if they accept.`)
}

function accepted({ order, isOwner, other, isStudio, today }: Situation) {
  const pickupDay = fromWireDay(order.start_date)
  const ownersTask = isStudio ? `Let ${other} into the space` : `Hand the gear to ${other}`
  const rentersTask = isStudio ? `Check in with ${other}` : `Pick up the gear from ${other}`
  const task = isOwner ? ownersTask : rentersTask
  if (today < pickupDay) return inform(`${task} ${onDay(pickupDay, today)}.`)
  if (today === pickupDay) return yourTurn(`${task} today.`)
  const returnDay = fromWireDay(order.end_date)
  if (today > returnDay) return inform(`The rental ended ${onDay(returnDay, today)}.`)
  return inform(
    `The rental is under way, and ${isOwner ? `${other} hands` : 'you hand'} everything back ${onDay(returnDay, today)}.`,
  )
}

function pickedUp({ order, isOwner, other, isStudio, today }: Situation) {
  const returnDay = fromWireDay(order.end_date)
  const thing = isStudio ? 'the space' : 'the gear'
  const when = onDay(returnDay, today)
  if (today > returnDay) {
    return yourTurn(
      isOwner
        ? `${other} was due to hand back ${thing} ${when}, so message them or confirm the return.`
        : `Hand ${thing} back to ${other} now, as it was due ${when}.`,
    )
  }
  return {
    sentence: isOwner ? `${other} hands ${thing} back ${when}.` : `Hand ${thing} back to ${other} ${when}.`,
    isYourTurn: today === returnDay,
  }
}

function returned({ order, other }: Situation) {
  const otherwise = `or the rental completes by itself when the ${CLAIM_WINDOW_MS / HOUR_MS}-hour claim window closes`
  return order.actions.includes('Completed')
    ? yourTurn(`Confirm that all is well, ${otherwise}.`)
    : inform(`${other} can confirm that all is well, ${otherwise}.`)
}

function canceled({ order, isOwner, other }: Situation) {
  const by = order.events.findLast(({ type }) => type === 'Canceled')?.by
  const card = isOwner ? 'the renter’s card' : 'your card'
  if (by === 'system') return inform(`This was cancelled because ${card} could not be charged.`)

  const who = by === order.role ? 'You' : by === 'operator' ? 'Our team' : other
  if (!order.events.some(({ type }) => type === 'Accepted')) {
    return inform(`${who} cancelled the request, and ${card} was not charged.`)
  }
  const refund = by === 'renter' ? 'under the cancellation terms' : 'in full'
  return inform(`${who} cancelled the rental, and ${card} is refunded ${refund}.`)
}

const STEPS: Record<OrderStatus, (situation: Situation) => NextStep> = {
  Pending: pending,
  Accepted: accepted,
  PickedUp: pickedUp,
  Returned: returned,
  Canceled: canceled,
  Declined: ({ isOwner, other }) =>
    inform(
      isOwner
        ? 'You declined, and the renter’s card was not charged.'
        : `${other} declined, and your card was not charged.`,
    ),
  Expired: ({ isOwner, other }) =>
    inform(
      isOwner
        ? 'The request expired before you answered, and the renter’s card was not charged.'
        : `${other} did not answer in time, and your card was not charged.`,
    ),
  Disputed: ({ other }) =>
    yourTurn(
      `A problem was reported, so the money is frozen until you and ${other} agree or our team decides.`,
    ),
  Completed: () => inform('This rental is complete, and there is nothing left to do.'),
}

/** What happens next, who must do it and by when, told to the order's reader in the listing's time zone. */
export const nextStep = (order: Order, now: Date): NextStep =>
  STEPS[order.status]({
    order,
    isOwner: order.role === 'owner',
    other: otherParty(order).name,
    isStudio: order.listings.every(({ type }) => type === 'location'),
    today: todayIn(order.time_zone, now),
  })
