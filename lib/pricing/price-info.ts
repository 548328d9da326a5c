import { LINE_KINDS, type LineKind, type Period } from './line-kinds'
import { toDollars } from './money'
import { centsOf, linesOfKind, sumOfLines, type Price } from './price'

/** A price on the wire, in whole dollars. Each kind of line is a field, and a discount's is not negative. */
type PriceInfo = Period & Record<LineKind | 'total' | 'payable', number>

export const forEachKind = <Value>(valueOf: (kind: LineKind) => Value) =>
  Object.fromEntries(LINE_KINDS.map((kind) => [kind, valueOf(kind)])) as Record<LineKind, Value>

export function toPriceInfo(price: Price): PriceInfo {
  const { lines, ...period } = price
  const { total, payable } = centsOf(price)
  return {
    ...period,
    ...forEachKind((kind) => toDollars(Math.abs(sumOfLines(lines.filter((line) => line.kind === kind))))),
    total: toDollars(total),
    payable: toDollars(payable),
  }
}

export function fromPriceInfo(info: PriceInfo): Price {
  const { days, shootDays, dayCost } = info
  return { days, shootDays, dayCost, lines: LINE_KINDS.flatMap((kind) => linesOfKind(kind, info[kind])) }
}

/** In dollars: every line that comes back to the renter, which may be more than the `deposit` line. */
export const refundableOf = ({ payable, total }: PriceInfo) => payable - total
