import { COMMUNITY_FEE_PERCENT, LINE_KINDS, LINE_RULES } from './line-kinds'
import { percentRoundedUp, toDollars } from './money'
import { linesOfKind, sumOfLines, type Price, type PriceLine } from './price'

/** The pickup day and the return day. */
const FREE_DAYS = 2
export const WEEK = { days: 7, chargedDays: 4 }
const MONTH = { days: 30, chargedDays: 12 }

type Rental = {
  lines: readonly { price: number; deposit: number; quantity: number }[]
  days: number
  /** The owner's offer, passed only when the renter is a student. */
  studentPercent?: number
  /** A studio's owner may charge for the first and last day too. */
  chargeEveryDay?: boolean
}

/** A part of a week never costs more than a week, nor a part of a month more than a month. */
function chargedDaysOf(shootDays: number) {
  const rest = shootDays % MONTH.days
  const chargedRest =
    WEEK.chargedDays * Math.floor(rest / WEEK.days) + Math.min(WEEK.chargedDays, rest % WEEK.days)
  return MONTH.chargedDays * Math.floor(shootDays / MONTH.days) + Math.min(MONTH.chargedDays, chargedRest)
}

/** Prices the browser's preview and the server's order alike. */
export function priceRental({ lines, days, studentPercent = 0, chargeEveryDay = false }: Rental): Price {
  const shootDays = Math.max(1, chargeEveryDay ? days : days - FREE_DAYS)
  const dayCost = lines.reduce((sum, line) => sum + line.price * line.quantity, 0)
  const deposit = lines.reduce((sum, line) => sum + line.deposit * line.quantity, 0)
  const period = { days, shootDays, dayCost }
  const basis = { ...period, base: dayCost * chargedDaysOf(shootDays), studentPercent, deposit }

  const priced: PriceLine[] = []
  for (const kind of LINE_KINDS) {
    const feeBase = toDollars(sumOfLines(priced.filter((line) => LINE_RULES[line.kind].bearsFee)))
    priced.push(...linesOfKind(kind, LINE_RULES[kind].dollars({ ...basis, feeBase })))
  }
  return { ...period, lines: priced }
}

/** The price a renter is shown: Australian Consumer Law s 48 requires it to include the fee. */
export const dailyPriceWithFee = (price: number) => price + percentRoundedUp(price, COMMUNITY_FEE_PERCENT)
