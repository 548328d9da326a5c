import { percentRoundedDown } from './money'
import { centsOf, type Price } from './price'

/** What the platform takes from an owner. An order keeps the rates that it was placed under. */
export interface OwnerRates {
  /** Of the rent. */
  commissionPercent: number
  /** Of the deposit, for the card fee on charging it. */
  depositCostPercent: number
}

/** What comes off the rent that an owner keeps, in cents. It is never more than that rent. */
export function deductionsFrom(rentCents: number, price: Price, rates: OwnerRates) {
  const commission = percentRoundedDown(rentCents, rates.commissionPercent)
  const wholeCost = percentRoundedDown(centsOf(price).deposit, rates.depositCostPercent)
  return { commission, depositCost: Math.min(wholeCost, rentCents - commission) }
}

export function ownerEarningsCents(price: Price, rates: OwnerRates) {
  const { rent } = centsOf(price)
  const { commission, depositCost } = deductionsFrom(rent, price, rates)
  return rent - commission - depositCost
}
