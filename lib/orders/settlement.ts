import type { Sums } from '@/lib/api/contracts/orders-parts'
import { deductionsFrom, type OwnerRates } from '@/lib/pricing/owner-earnings'
import { centsOf, type Price } from '@/lib/pricing/price'
import type { CancellationTier } from './cancellation-terms'

interface Account extends OwnerRates {
  price: Price
  /** What claims have given the owner, from the deposit. */
  ownerAwardCents: number
  /** What claims have given the renter, from the rent. */
  renterAwardCents: number
}

/** An account, with how much of it has been sent each way already. */
export interface Ledger extends Account {
  sentToRenterCents: number
  sentToOwnerCents: number
}

/** A cancelled order's stage is the tier that it was cancelled in. */
export type Stage = 'under-way' | 'deposit-freed' | 'completed' | CancellationTier

const RENT_REFUNDED: Record<CancellationTier, number> = { full: 1, half: 0.5, none: 0 }

/** What a cancellation gives back, in cents. */
export const cancellationRefund = (price: Price, tier: CancellationTier) => ({
  rent: Math.round(centsOf(price).rent * RENT_REFUNDED[tier]),
  fee: tier === 'full' ? centsOf(price).fee : 0,
})

/** What each party's claims can still be paid from, in cents. */
export const claimable = ({ price, ownerAwardCents, renterAwardCents }: Account) => ({
  owner: centsOf(price).deposit - ownerAwardCents,
  renter: centsOf(price).rent - renterAwardCents,
})

const isUnfinished = (stage: Stage) => stage === 'under-way' || stage === 'deposit-freed'

/**
 * What becomes of the rent and the fee at a stage, in cents. The deposit's cost comes out of the rent alone,
 * because a claim may have been paid in full before the order ends.
 */
export function splitRent(account: Account, stage: Stage) {
  const { price, renterAwardCents } = account
  if (isUnfinished(stage))
    return { back: renterAwardCents, rentKept: 0, feeKept: 0, commission: 0, depositCost: 0 }

  const refund = stage === 'completed' ? { rent: 0, fee: 0 } : cancellationRefund(price, stage)
  const rentBack = Math.max(refund.rent, renterAwardCents)
  const rentKept = centsOf(price).rent - rentBack
  return {
    back: rentBack + refund.fee,
    rentKept,
    feeKept: centsOf(price).fee - refund.fee,
    ...deductionsFrom(rentKept, price, account),
  }
}

/**
 * Whose the price is at a stage, in cents. The shares of a finished order add up to all that was paid, and no
 * share shrinks as an order goes on, so money that has been sent never has to come back.
 */
export function shareOut(account: Account, stage: Stage) {
  const { back, rentKept, feeKept, commission, depositCost } = splitRent(account, stage)
  const depositBack = stage === 'under-way' ? 0 : claimable(account).owner
  return {
    renter: back + depositBack,
    owner: rentKept - commission - depositCost + account.ownerAwardCents,
    platform: feeKept + commission + depositCost,
  }
}

/** What reaching a stage sends each party. The money that moves is this, and so is what a confirmation shows. */
export function sumsToSend(ledger: Ledger, stage: Stage): Sums {
  const { renter, owner } = shareOut(ledger, stage)
  return { to_renter: renter - ledger.sentToRenterCents, to_owner: owner - ledger.sentToOwnerCents }
}
