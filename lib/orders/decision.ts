import type { Decision, OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { centsOf } from '@/lib/pricing/price'
import { fromPriceInfo } from '@/lib/pricing/price-info'
import type { Party } from './lifecycle'
import { shareOut, sumsToSend, type Ledger, type Stage } from './settlement'

export type Terms = Omit<Decision, 'message' | 'shown'>

/** How a dispute ends. */
export type Outcome = Terms['outcome']

export type Awards = Partial<Record<Party, number>>

/** What a decision adds to each party's awards. Cancelling gives the renter all the rent that is left. */
export const awardsOf = (terms: Terms, most: Record<Party, number>): Record<Party, number> => ({
  owner: terms.owner_amount,
  renter: terms.outcome === 'Canceled' ? most.renter : terms.renter_amount,
})

export const awardsAfter = (ledger: Ledger, { owner = 0, renter = 0 }: Awards) => ({
  ownerAwardCents: ledger.ownerAwardCents + owner,
  renterAwardCents: ledger.renterAwardCents + renter,
})

export function stageAfter(outcome: Outcome, isDepositFreed: boolean): Stage {
  if (outcome === 'Completed') return 'completed'
  if (outcome === 'Canceled') return 'full'
  return isDepositFreed ? 'deposit-freed' : 'under-way'
}

const ledgerOf = (order: OperatorOrder): Ledger => ({
  price: fromPriceInfo(order.price_info),
  commissionPercent: order.commission_percent,
  depositCostPercent: order.deposit_cost_percent,
  ownerAwardCents: order.money.awarded_to_owner,
  renterAwardCents: order.money.awarded_to_renter,
  sentToOwnerCents: order.already_sent.owner,
  sentToRenterCents: order.already_sent.renter,
})

/** Where the price goes if the operator so decides, in cents. The parts add up to all of it. */
export function previewDecision(order: OperatorOrder, terms: Terms) {
  const before = ledgerOf(order)
  const ledger = { ...before, ...awardsAfter(before, awardsOf(terms, order.max_awards)) }
  const stage = stageAfter(terms.outcome, order.all_is_well.owner)
  const { renter, owner, platform } = shareOut(ledger, stage)
  return {
    sums: sumsToSend(ledger, stage),
    platform,
    sentEarlier: ledger.sentToRenterCents + ledger.sentToOwnerCents,
    held: centsOf(ledger.price).payable - renter - owner - platform,
  }
}
