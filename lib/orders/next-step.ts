import type { Order } from '@/lib/api/contracts/orders'
import { fromWireDay, wireRange, type Day } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { formatCents } from '@/lib/pricing/money'
import type { OrderStatus } from './lifecycle'
import { formatDeadline, isForStudio, nameOf, otherParty } from './wording'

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
  /** The renter's card, as the reader knows it. */
  card: string
  today: Day
  /** " by Wed 3 Mar 2027, 11:00 am (Perth time)", or nothing where there is no deadline. */
  by: (deadline: string | null) => string
}

const yourTurn = (sentence: string): NextStep => ({ sentence, isYourTurn: true })
const inform = (sentence: string): NextStep => ({ sentence, isYourTurn: false })

const onDay = (day: Day, today: Day) => (day === today ? 'today' : `on ${formatDay(day)}`)

function pending({ order, isOwner, other, card, by }: Situation) {
  if (order.is_capturing)
    return inform(`${nameOf(order, 'owner')} accepted, and we are charging ${card} now.`)
  return isOwner
    ? yourTurn(`Accept or decline${by(order.expires_at)}, or the request expires.`)
    : inform(`${other} needs to answer${by(order.expires_at)}, and you are charged only if they accept.`)
}

function accepted({ order, isOwner, other, today }: Situation) {
  if (order.is_other_party_suspended) return inform('Our team is reviewing whether this rental goes ahead.')
  const { start, end } = wireRange(order)
  const ownersTask = isForStudio(order) ? `Let ${other} into the space` : `Hand the gear to ${other}`
  const rentersTask = isForStudio(order) ? `Check in with ${other}` : `Pick up the gear from ${other}`
  const task = isOwner ? ownersTask : rentersTask
  if (today < start) return inform(`${task} ${onDay(start, today)}.`)
  if (today === start) return yourTurn(`${task} today.`)
  if (today > end) return inform(`The rental ended ${onDay(end, today)}.`)
  return inform(
    `The rental is under way, and ${isOwner ? `${other} hands` : 'you hand'} everything back ${onDay(end, today)}.`,
  )
}

function pickedUp({ order, isOwner, other, today }: Situation) {
  const returnDay = fromWireDay(order.end_date)
  const thing = isForStudio(order) ? 'the space' : 'the gear'
  const when = onDay(returnDay, today)
  if (today > returnDay) {
    return yourTurn(
      isOwner
        ? `${other} was due to hand back ${thing} ${when}, so message them, or record it if you have it back.`
        : `Hand ${thing} back to ${other} now, as it was due ${when}.`,
    )
  }
  return {
    sentence: isOwner ? `${other} hands ${thing} back ${when}.` : `Hand ${thing} back to ${other} ${when}.`,
    isYourTurn: today === returnDay,
  }
}

function returned({ order, other, by }: Situation) {
  const deadline = by(order.deadlines.claim_window_closes_at)
  const otherwise = 'After that the rental completes by itself.'
  return order.actions.includes('Completed') && !order.all_is_well[order.role]
    ? yourTurn(`Confirm that all is well, or report a problem${deadline}. ${otherwise}`)
    : inform(`${other} can confirm that all is well, or report a problem${deadline}. ${otherwise}`)
}

function disputed({ order, other, by }: Situation) {
  const deadline = by(order.deadlines.operator_at)
  const unanswered = order.claims.find(({ status }) => status === 'open')
  const offered = order.claims.find(({ offer }) => offer !== null)
  const toTake = order.claims.find(({ actions }) => actions.includes('take_offer'))?.offer
  const otherwise = order.is_with_operator ? ' before our team decides' : `${deadline}, or our team decides`
  if (order.claims.some(({ status, actions }) => status === 'open' && actions.includes('agree')))
    return yourTurn(`Agree to or reject the claim from ${other}${otherwise}.`)
  if (toTake) {
    const amount = formatCents(toTake, order.currency)
    return yourTurn(`${other} offered ${amount}. Take it or change your claim${otherwise}.`)
  }
  if (order.is_with_operator) return inform('Our team is deciding this, and the money is frozen until then.')
  if (offered) return inform(`${other} needs to answer your offer${otherwise}.`)
  return unanswered
    ? inform(`${other} needs to answer your claim${deadline}, or our team decides.`)
    : yourTurn(`The claim was rejected. Settle it with ${other}${deadline}, or our team decides.`)
}

function canceled({ order, card }: Situation) {
  const by = order.events.findLast(({ type }) => type === 'Canceled')?.by ?? 'system'
  if (!order.events.some(({ type }) => type === 'Accepted')) {
    return inform(
      by === 'system'
        ? `This was cancelled because ${card} could not be charged.`
        : `${nameOf(order, by)} cancelled the request, and ${card} was not charged.`,
    )
  }
  const what =
    by === 'system' ? 'The rental was cancelled by agreement' : `${nameOf(order, by)} cancelled the rental`
  const refund = order.money.refunded + order.money.refund_owed
  if (refund === 0) return inform(`${what}, and nothing is refunded.`)
  const amount = refund >= order.money.charged ? 'in full' : formatCents(refund, order.currency)
  return inform(`${what}, and ${card} is refunded ${amount}.`)
}

const STEPS: Record<OrderStatus, (situation: Situation) => NextStep> = {
  Pending: pending,
  Accepted: accepted,
  PickedUp: pickedUp,
  Returned: returned,
  Disputed: disputed,
  Canceled: canceled,
  Declined: ({ order, card }) => inform(`${nameOf(order, 'owner')} declined, and ${card} was not charged.`),
  Expired: ({ isOwner, other, card }) =>
    inform(
      `${isOwner ? 'The request expired before you answered' : `${other} did not answer in time`}, and ${card} was not charged.`,
    ),
  Completed: () => inform('This rental is complete.'),
}

/** A proposal that waits for the reader comes before anything else, because it lapses. */
function proposalStep({ order: { date_change: change, currency }, other, by }: Situation) {
  if (change?.actions.includes('pay')) {
    const amount = formatCents(change.difference, currency)
    return yourTurn(`Pay ${amount}${by(change.expires_at)} to confirm the new return date.`)
  }
  if (change?.actions.includes('agree')) {
    return yourTurn(`${other} proposed a new return date. Answer${by(change.expires_at)}.`)
  }
}

/** What happens next, who must do it and by when, told to the order's reader in the listing's time zone. */
export function nextStep(order: Order): NextStep {
  const isOwner = order.role === 'owner'
  const situation: Situation = {
    order,
    isOwner,
    other: otherParty(order).name,
    card: isOwner ? 'the renter’s card' : 'your card',
    today: fromWireDay(order.today),
    by: (deadline) => (deadline ? ` by ${formatDeadline(order, deadline)}` : ''),
  }
  return proposalStep(situation) ?? STEPS[order.status](situation)
}
