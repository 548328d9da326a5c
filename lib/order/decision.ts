import type { Decision, OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { toCents } from '@/lib/money'
import type { Party } from './lifecycle'
import { shareOut, type Stage } from './settlement'

export type Terms = Omit<Decision, 'message'>

/** What a decision adds to each party's awards. Cancelling gives the renter all the rent that is left. */
export const awardsOf = (terms: Terms, most: Record<Party, number>): Record<Party, number> => ({
  owner: terms.owner_amount,
  renter: terms.outcome === 'Canceled' ? most.renter : terms.renter_amount,
})

function stageAfter({ all_is_well: allIsWell }: OperatorOrder, { outcome }: Terms): Stage {
  if (outcome === 'Completed') return 'completed'
  if (outcome === 'Canceled') return 'full'
  return allIsWell.owner ? 'deposit-freed' : 'under-way'
}

/** Where the price goes if the operator so decides, in cents. The parts add up to all of it. */
export function previewDecision(order: OperatorOrder, terms: Terms) {
  const { price_info: price, money, already_sent: sent } = order
  const awards = awardsOf(terms, order.max_awards)
  const account = {
    price,
    commissionPercent: order.commission_percent,
    depositCostPercent: order.deposit_cost_percent,
    ownerAwardCents: money.awarded_to_owner + awards.owner,
    renterAwardCents: money.awarded_to_renter + awards.renter,
  }
  const { renter, owner, platform } = shareOut(account, stageAfter(order, terms))
  return {
    toRenter: renter - sent.renter,
    toOwner: owner - sent.owner,
    platform,
    sentEarlier: sent.renter + sent.owner,
    held: toCents(price.payable) - renter - owner - platform,
  }
}
