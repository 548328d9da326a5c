import { toCents } from './money'

export const COMMUNITY_FEE_PERCENT = 5

/** The pickup day and the return day. */
const FREE_DAYS = 2
export const WEEK = { days: 7, chargedDays: 4 }
const MONTH = { days: 30, chargedDays: 12 }

/** Amounts are whole dollars. */
export type PriceInfo = {
  /** Calendar days, both ends counted. */
  days: number
  shootDays: number
  /** One day of every line. */
  dayCost: number
  /** Every shoot day at the full price. */
  subPrice: number
  multiDiscounts: number
  communityFee: number
  /** Funded by the owner. */
  studentDiscount: number
  /** What the rental costs, without the deposit. */
  total: number
  deposit: number
  /** What the card is charged. */
  payable: number
}

type Rental = {
  lines: readonly { price: number; deposit: number; quantity: number }[]
  days: number
  /** The owner's offer, passed only when the renter is a student. */
  studentPercent?: number
  /** A studio's owner may charge for the first and last day too. */
  chargeEveryDay?: boolean
}

// Multiplying first keeps the arithmetic exact: 100 * 0.07 would round up to 8.
const percentRoundedUp = (dollars: number, percent: number) => Math.ceil((dollars * percent) / 100)

/** A part of a week never costs more than a week, nor a part of a month more than a month. */
function chargedDaysOf(shootDays: number) {
  const rest = shootDays % MONTH.days
  const chargedRest =
    WEEK.chargedDays * Math.floor(rest / WEEK.days) + Math.min(WEEK.chargedDays, rest % WEEK.days)
  return MONTH.chargedDays * Math.floor(shootDays / MONTH.days) + Math.min(MONTH.chargedDays, chargedRest)
}

/** Prices the browser's preview and the server's order alike. */
export function priceRental({ lines, days, studentPercent = 0, chargeEveryDay = false }: Rental): PriceInfo {
  const shootDays = Math.max(1, chargeEveryDay ? days : days - FREE_DAYS)
  const dayCost = lines.reduce((sum, line) => sum + line.price * line.quantity, 0)
  const deposit = lines.reduce((sum, line) => sum + line.deposit * line.quantity, 0)

  const subPrice = dayCost * shootDays
  const multiDiscounts = dayCost * (shootDays - chargedDaysOf(shootDays))
  const base = subPrice - multiDiscounts
  const communityFee = percentRoundedUp(base, COMMUNITY_FEE_PERCENT)
  const studentDiscount = percentRoundedUp(base, studentPercent)
  const total = base + communityFee - studentDiscount
  const payable = total + deposit

  return {
    days,
    shootDays,
    dayCost,
    subPrice,
    multiDiscounts,
    communityFee,
    studentDiscount,
    total,
    deposit,
    payable,
  }
}

/** The price a renter is shown: Australian Consumer Law s 48 requires it to include the fee. */
export const dailyPriceWithFee = (price: number) => price + percentRoundedUp(price, COMMUNITY_FEE_PERCENT)

/** The owner's part of the total in whole dollars, before any commission. */
export const rentOf = (priceInfo: PriceInfo) => priceInfo.total - priceInfo.communityFee

/** What the platform takes from an owner. An order keeps the rates that it was placed under. */
export interface OwnerRates {
  /** Of the rent. */
  commissionPercent: number
  /** Of the deposit, for the card fee on charging it. */
  depositCostPercent: number
}

/** Rounded down to the cent, in the owner's favour. */
export function percentRoundedDown(cents: number, percent: number) {
  // Whole basis points keep a rate such as 2.3% exact.
  const basisPoints = Math.round(percent * 100)
  return Math.floor((cents * basisPoints) / 10_000)
}

/** What comes off the rent that an owner keeps, in cents. It is never more than that rent. */
export function deductionsFrom(rentCents: number, { deposit }: PriceInfo, rates: OwnerRates) {
  const commission = percentRoundedDown(rentCents, rates.commissionPercent)
  const wholeCost = percentRoundedDown(toCents(deposit), rates.depositCostPercent)
  return { commission, depositCost: Math.min(wholeCost, rentCents - commission) }
}

export function ownerEarningsCents(priceInfo: PriceInfo, rates: OwnerRates) {
  const rentCents = toCents(rentOf(priceInfo))
  const { commission, depositCost } = deductionsFrom(rentCents, priceInfo, rates)
  return rentCents - commission - depositCost
}
