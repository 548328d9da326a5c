import { sumOf } from '@/lib/books/sums'
import { toCents, type Currency } from '@/lib/pricing/money'
import type { Payout } from './read-payouts'

const PARTS = ['rent', 'commission', 'depositCost', 'claims', 'paid'] as const

export type PayoutPart = (typeof PARTS)[number]

export const AMOUNT_HEADINGS = ['Rent', 'Commission', 'Deposit cost', 'Claims', 'Paid', 'Currency']

/** In dollars. Cents are added up first, so that no total drifts. */
export const amountCells = (payouts: Payout[], currency: Currency) => [
  ...PARTS.map((part) => (sumOf(payouts, (payout) => payout[part]) / toCents(1)).toFixed(2)),
  currency.toUpperCase(),
]
