import { currencySymbol, formatCents, toCents, type Currency } from '@/lib/pricing/money'
import { groupDigits } from '@/lib/text/group-digits'

/** How a chart writes its values: in full, and short enough for the axis. */
export interface Measure {
  format(value: number): string
  brief(value: number): string
  /** The axis reaches at least this far. */
  least?: number
  /** Whether 0 is a finding, and not just nothing to show. */
  isRate?: boolean
}

const compact = (value: number) => value.toLocaleString('en-AU', { notation: 'compact' })
const percent = (value: number) => `${value}%`

export const COUNT: Measure = { format: groupDigits, brief: compact }

export const PERCENT: Measure = { format: percent, brief: percent, least: 100, isRate: true }

export const centsIn = (currency: Currency): Measure => ({
  format: (cents) => formatCents(cents, currency),
  brief: (cents) => currencySymbol(currency) + compact(cents / toCents(1)),
  least: toCents(10),
})
