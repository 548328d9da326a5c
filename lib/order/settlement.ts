import { toCents } from '@/lib/money'
import { commissionOn, rentOf, type PriceInfo } from '@/lib/pricing'
import type { CancellationTier } from './cancellation-terms'

interface Account {
  price: PriceInfo
  commissionPercent: number
  /** What claims have given the owner, from the deposit. */
  ownerAwardCents: number
  /** What claims have given the renter, from the rent. */
  renterAwardCents: number
}

/** A cancelled order's stage is the tier that it was cancelled in. */
export type Stage = 'under-way' | 'deposit-freed' | 'completed' | CancellationTier

const RENT_REFUNDED: Record<CancellationTier, number> = { full: 1, half: 0.5, none: 0 }

/** What a cancellation gives back, in cents. */
export const cancellationRefund = (price: PriceInfo, tier: CancellationTier) => ({
  rent: toCents(rentOf(price) * RENT_REFUNDED[tier]),
  fee: tier === 'full' ? toCents(price.communityFee) : 0,
})

/** What each party's claims can still be paid from, in cents. */
export const claimable = ({ price, ownerAwardCents, renterAwardCents }: Account) => ({
  owner: toCents(price.deposit) - ownerAwardCents,
  renter: toCents(rentOf(price)) - renterAwardCents,
})

/**
 * Whose the price is at a stage, in cents. The shares of a finished order add up to all that was paid, and no
 * share shrinks as an order goes on, so money that has been sent never has to come back.
 */
export function shareOut(account: Account, stage: Stage) {
  const { price, commissionPercent, ownerAwardCents, renterAwardCents } = account
  const depositBack = stage === 'under-way' ? 0 : claimable(account).owner
  if (stage === 'under-way' || stage === 'deposit-freed') {
    return { renter: renterAwardCents + depositBack, owner: ownerAwardCents, platform: 0 }
  }

  const back = stage === 'completed' ? { rent: 0, fee: 0 } : cancellationRefund(price, stage)
  const rentBack = Math.max(back.rent, renterAwardCents)
  const rentKept = toCents(rentOf(price)) - rentBack
  const commission = commissionOn(rentKept, commissionPercent)
  return {
    renter: rentBack + back.fee + depositBack,
    owner: rentKept - commission + ownerAwardCents,
    platform: toCents(price.communityFee) - back.fee + commission,
  }
}
