import { groupDigits } from '@/lib/text/group-digits'

export const CURRENCIES = ['usd', 'aud'] as const

export type Currency = (typeof CURRENCIES)[number]

const CENTS_PER_DOLLAR = 100

// An Australian reads a bare "$" as Australian dollars.
const SYMBOLS: Record<Currency, string> = { usd: 'US$', aud: '$' }

export const currencySymbol = (currency: Currency) => SYMBOLS[currency]

export const toCents = (dollars: number) => Math.round(dollars * CENTS_PER_DOLLAR)

export const toDollars = (cents: number) => cents / CENTS_PER_DOLLAR

// Multiplying first keeps the arithmetic exact: 100 * 0.07 would round up to 8.
export const percentRoundedUp = (dollars: number, percent: number) => Math.ceil((dollars * percent) / 100)

/** Rounded down to the cent, in the owner's favour. */
export function percentRoundedDown(cents: number, percent: number) {
  // Whole basis points keep a rate such as 2.3% exact.
  const basisPoints = Math.round(percent * 100)
  return Math.floor((cents * basisPoints) / 10_000)
}

const formatAmount = (dollars: number, currency: Currency, decimals: number) =>
  `${dollars < 0 ? '-' : ''}${SYMBOLS[currency]}${groupDigits(Math.abs(dollars).toFixed(decimals))}`

/** Whole dollars: "US$1,200" or "$1,200". */
export const formatDollars = (dollars: number, currency: Currency) => formatAmount(dollars, currency, 0)

/** Always with cents: "US$1,200.50" or "$1,200.00". */
export const formatCents = (cents: number, currency: Currency) => formatAmount(toDollars(cents), currency, 2)
