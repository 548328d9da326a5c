import { readClaimAmount } from '@/lib/orders/claim-amount'
import { formatCents, type Currency } from '@/lib/pricing/money'

const NOTHING = /^\s*((US)?\$)?\s*0*(\.0*)?\s*$/i

/** Like a claim's amount, except that an award may be nothing. */
export function readAward(
  typed: string,
  mostCents: number,
  currency: Currency,
): { cents?: number; problem?: string } {
  if (NOTHING.test(typed)) return { cents: 0 }
  const read = readClaimAmount(typed, Infinity, currency)
  return (read.cents ?? 0) > mostCents
    ? { problem: `You can award at most ${formatCents(mostCents, currency)}` }
    : read
}
