import type { Order } from '@/lib/api/contracts/orders'
import { TRANSITIONS, type OrderAction, type Transition } from '@/lib/orders/lifecycle'
import { otherParty } from '@/lib/orders/wording'
import { formatCents, formatDollars, toCents } from '@/lib/pricing/money'
import { refundableOf } from '@/lib/pricing/price-info'

/** A handover or a claim takes these actions, each with a form of its own. */
const TAKEN_BY_FORMS: OrderAction[] = ['pick-up', 'return', 'dispute']

/** The lifecycle's rows for the statuses that the server offers on this order. */
export const offeredTransitions = (order: Order) =>
  TRANSITIONS.filter(
    ({ action, from, to, by }) =>
      from === order.status &&
      by.includes(order.role) &&
      order.actions.includes(to) &&
      !TAKEN_BY_FORMS.includes(action),
  )

export const endsOrder = ({ action }: Transition) =>
  action === 'decline' || action === 'withdraw' || action === 'cancel'

function describeCharge(order: Order) {
  const { price_info: price, currency, owner_earnings: earnings, deposit_cost: cost } = order
  const withCents = (dollars: number) => formatCents(toCents(dollars), currency)
  const deposit = refundableOf(price) > 0 ? `, including the ${withCents(refundableOf(price))} deposit` : ''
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

/** What a transition does to the money, for the person about to make it. */
export function describeTransition(order: Order, { money }: Transition): string {
  if (money === 'capture') return describeCharge(order)
  if (money === 'pay-out') return describeAllIsWell(order)
  const card = order.role === 'owner' ? 'the renter’s card' : 'your card'
  const payable = formatDollars(order.price_info.payable, order.currency)
  return `The ${payable} held on ${card} is released and nothing is charged. This cannot be undone.`
}
