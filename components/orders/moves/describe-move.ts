import type { Order } from '@/lib/api/contracts/orders'
import { TRANSITIONS, type OrderStatus, type Transition } from '@/lib/orders/lifecycle'
import { otherParty } from '@/lib/orders/wording'
import { formatCents, formatDollars, toCents } from '@/lib/pricing/money'

/** A handover or a claim makes these moves, each with a form of its own. */
const MADE_BY_FORMS: OrderStatus[] = ['PickedUp', 'Returned', 'Disputed']

/** The lifecycle's rows for the moves that the server offers on this order. */
export const offeredMoves = (order: Order) =>
  TRANSITIONS.filter(
    ({ from, to, by }) =>
      from === order.status &&
      by.includes(order.role) &&
      order.actions.includes(to) &&
      !MADE_BY_FORMS.includes(to),
  )

export const endsOrder = ({ to }: Transition) => to === 'Declined' || to === 'Canceled'

function describeCharge(order: Order) {
  const { price_info: price, currency, owner_earnings: earnings, deposit_cost: cost } = order
  const withCents = (dollars: number) => formatCents(toCents(dollars), currency)
  const deposit = price.deposit > 0 ? `, including the ${withCents(price.deposit)} deposit` : ''
  const charge = `The renter’s card is charged ${withCents(price.payable)} now${deposit}.`
  const afterCost = cost ? ` after the ${formatCents(cost, currency)} card fee on the deposit` : ''
  return earnings === null
    ? charge
    : `${charge} You earn ${formatCents(earnings, currency)}${afterCost}, paid when the rental is complete.`
}

function describeAllIsWell(order: Order) {
  const { name } = otherParty(order)
  const hasOtherSaidSo = order.all_is_well.renter || order.all_is_well.owner
  const completes = hasOtherSaidSo
    ? 'the rental completes now'
    : `the rental completes once ${name} confirms too`
  return `You give up making a claim, and ${completes}. This cannot be undone.`
}

/** The owner's word frees the deposit at once. Everything else waits for the other party or the claim window. */
export function whenSent({ role, all_is_well: allIsWell }: Order) {
  const later = allIsWell.renter || allIsWell.owner ? 'Now' : 'When the rental completes'
  return { renter: role === 'owner' ? 'Now' : 'When the owner confirms, or claims close', owner: later }
}

/** What a move does to the money, for the person about to make it. */
export function describeMove(order: Order, move: Transition): string {
  if (move.money === 'capture') return describeCharge(order)
  if (move.money === 'pay-out') return describeAllIsWell(order)
  const card = order.role === 'owner' ? 'the renter’s card' : 'your card'
  const payable = formatDollars(order.price_info.payable, order.currency)
  return `The ${payable} held on ${card} is released and nothing is charged. This cannot be undone.`
}
