import { formatCents, toCents, type Currency } from '@/lib/pricing/money'

const DOLLARS_AND_CENTS = /^(\d+|\d{1,3}(,\d{3})+)?(\.\d{1,2})?$/

/** Reads "120", "$1,200.5" or ".50" as cents within the limit, or says what is wrong with it. */
export function readClaimAmount(typed: string, mostCents: number, currency: Currency) {
  const digits = typed.trim().replace(/^(US)?\$\s*/i, '')
  const cents = DOLLARS_AND_CENTS.test(digits) ? toCents(Number(digits.replaceAll(',', ''))) : 0
  if (cents === 0) return { problem: 'Enter an amount in dollars and cents, such as 120.50' }
  if (cents > mostCents) return { problem: `You can claim at most ${formatCents(mostCents, currency)}` }
  return { cents }
}

/** As it would be typed, without a currency sign. */
export const writeClaimAmount = (cents: number) => formatCents(cents, 'aud').slice(1)
