import { LINE_RULES, type LineKind, type Period, type Whose } from './line-kinds'
import { toCents } from './money'

export interface PriceLine {
  kind: LineKind
  /** Negative for a discount. */
  cents: number
  whose: Whose
}

export interface Price extends Period {
  /** A kind that comes to nothing has no line, so a price stored before a kind was added is still whole. */
  lines: PriceLine[]
}

export function linesOfKind(kind: LineKind, dollars: number): PriceLine[] {
  const { whose, isDiscount } = LINE_RULES[kind]
  return dollars === 0 ? [] : [{ kind, cents: toCents(isDiscount ? -dollars : dollars), whose }]
}

export const linesFor = ({ lines }: Price, whose: Whose) => lines.filter((line) => line.whose === whose)

export const sumOfLines = (lines: PriceLine[]) => lines.reduce((sum, { cents }) => sum + cents, 0)

/** `total` is what the rental costs, and `payable` is what the card is charged. */
export function centsOf(price: Price) {
  const rent = sumOfLines(linesFor(price, 'owner'))
  const fee = sumOfLines(linesFor(price, 'platform'))
  const deposit = sumOfLines(linesFor(price, 'renter'))
  return { rent, fee, deposit, total: rent + fee, payable: rent + fee + deposit }
}
