export const CURRENCIES = ['usd', 'aud'] as const

export type Currency = (typeof CURRENCIES)[number]

const CENTS_PER_DOLLAR = 100

// An Australian reads a bare "$" as Australian dollars.
const SYMBOLS: Record<Currency, string> = { usd: 'US$', aud: '$' }

export const currencySymbol = (currency: Currency) => SYMBOLS[currency]

export const toCents = (dollars: number) => Math.round(dollars * CENTS_PER_DOLLAR)

// Made once, because making a format takes far longer than using it.
const WHOLE = new Intl.NumberFormat('en-AU', { maximumFractionDigits: 0 })
const WITH_CENTS = new Intl.NumberFormat('en-AU', { minimumFractionDigits: 2, maximumFractionDigits: 2 })

const formatAmount = (dollars: number, currency: Currency, digits: Intl.NumberFormat) =>
  `${dollars < 0 ? '-' : ''}${SYMBOLS[currency]}${digits.format(Math.abs(dollars))}`

/** Whole dollars: "US$1,200" or "$1,200". */
export const formatDollars = (dollars: number, currency: Currency) => formatAmount(dollars, currency, WHOLE)

/** Always with cents: "US$1,200.50" or "$1,200.00". */
export const formatCents = (cents: number, currency: Currency) =>
  formatAmount(cents / CENTS_PER_DOLLAR, currency, WITH_CENTS)
