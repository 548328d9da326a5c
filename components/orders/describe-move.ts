import type { Order } from '@/lib/api/contracts/orders'
import { formatCents, formatDollars } from '@/lib/money'
import { TRANSITIONS, type Transition } from '@/lib/order/lifecycle'
import { otherParty } from '@/lib/order/next-step'

/** The lifecycle's rows for the moves that the server offers on this order. */
export const offeredMoves = (order: Order) =>
  TRANSITIONS.filter(
    ({ from, to, by }) => from === order.status && by.includes(order.role) && order.actions.includes(to),
  )

export const endsOrder = ({ to }: Transition) => to === 'Declined' || to === 'Canceled'

function describeCharge(order: Order) {
  const { price_info: price, currency, owner_earnings: earnings } = order
  const deposit = price.deposit > 0 ? `, including the ${formatDollars(price.deposit, currency)} deposit` : ''
  const charge = `The renter’s card is charged ${formatDollars(price.payable, currency)} now${deposit}.`
  return earnings === null
    ? charge
    : `${charge} You earn ${formatCents(earnings, currency)}, paid when the rental is complete.`
}

/** What a move does to the money, for the person about to make it. */
export function describeMove(order: Order, move: Transition): string {
  const other = otherParty(order).name
  const card = order.role === 'owner' ? 'the renter’s card' : 'your card'
  const payable = formatDollars(order.price_info.payable, order.currency)
  switch (move.money) {
    case 'capture':
      return describeCharge(order)
    case 'release':
      return `The ${payable} held on ${card} is released and nothing is charged. This cannot be undone.`
    case 'refund-all':
      return `${other} gets the whole ${payable} back, and the cancellation shows on your profile.`
    case 'refund-by-terms':
      return 'Your refund depends on the notice you give.'
    case 'freeze':
      return 'The money is frozen until the problem is settled.'
    case 'pay-out':
      return 'This tells us that you have no claim to make on this rental.'
    default:
      return `Confirm only once you and ${other} have made the handover.`
  }
}
