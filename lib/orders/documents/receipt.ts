import { LINE_RULES } from '@/lib/pricing/line-kinds'
import { formatDollars, toCents, type Currency } from '@/lib/pricing/money'
import { centsOf, linesFor, type Price, type PriceLine } from '@/lib/pricing/price'
import { BRAND_NAME } from '@/lib/site/brand'
import { countOf } from '@/lib/text/count-of'
import type { AmountRow } from './amount-row'
import type { Outcome } from './outcome'

/** GST is 10% on top of a price, so it is an eleventh of a price that includes it. */
const GST_PARTS = 11

export const gstIn = (cents: number) => Math.round(cents / GST_PARTS)

interface Sale {
  lines: { name: string; price: number; quantity: number }[]
  /** After any change of dates. */
  price: Price
  currency: Currency
  outcome: Outcome
  isGstRegistered: boolean
}

const deductions = (amounts: Record<string, number>): AmountRow[] =>
  Object.entries(amounts).flatMap(([label, cents]) => (cents > 0 ? [{ label, cents: -cents }] : []))

const rowOf = ({ kind, cents }: PriceLine): AmountRow => ({ label: LINE_RULES[kind].name, cents })

function rentRows({ lines, price, currency, outcome, isGstRegistered }: Sale): AmountRow[] {
  const refunded = centsOf(price).rent - outcome.rent - outcome.rentGivenBack
  const claimed = Math.min(refunded, outcome.awardedToRenter)
  const gst: AmountRow = { label: 'GST included in the rent', cents: gstIn(outcome.rent), look: 'aside' }
  return [
    ...lines.map((line) => ({
      label: `${line.quantity} × ${line.name}`,
      detail: `${formatDollars(line.price, currency)} a day for ${countOf(price.shootDays, 'shoot day')}`,
      cents: toCents(line.price * line.quantity * price.shootDays),
    })),
    // The listings above are the shoot days' line, itemised.
    ...linesFor(price, 'owner').flatMap((line) => (line.kind === 'subPrice' ? [] : rowOf(line))),
    ...deductions({
      'Refund for a claim': claimed,
      'Refund for the cancellation': refunded - claimed,
      'Given back by our team': outcome.rentGivenBack,
    }),
    { label: isGstRegistered ? 'Rent, including GST' : 'Rent', cents: outcome.rent, look: 'sum' },
    ...(isGstRegistered ? [gst] : []),
  ]
}

const feeRows = ({ price, outcome }: Sale): AmountRow[] => [
  ...linesFor(price, 'platform').map((line) => ({
    ...rowOf(line),
    detail: `Charged by ${BRAND_NAME}, not by the owner`,
  })),
  ...deductions({ 'Refund of the fee': centsOf(price).fee - outcome.fee }),
  { label: 'Total for the rental', cents: outcome.rent + outcome.fee, look: 'sum' },
]

function depositRows({ price, outcome }: Sale): AmountRow[] {
  const { deposit } = centsOf(price)
  if (deposit === 0) return []
  return [
    ...linesFor(price, 'renter').map(rowOf),
    ...deductions({
      'Awarded to the owner for a claim': outcome.awardedToOwner,
      'Released to the renter': deposit - outcome.awardedToOwner - outcome.depositHeld,
    }),
    { label: 'Still held', cents: outcome.depositHeld, look: 'sum' },
  ]
}

/** The rows of a receipt. GST is on the owner's rent alone: never on the fee or the deposit. */
export const receiptRows = (sale: Sale) => ({
  rental: [...rentRows(sale), ...feeRows(sale)],
  deposit: depositRows(sale),
})
