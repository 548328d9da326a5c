import { todayIn } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import type { AmountRow } from './amount-row'

export interface CardMovement {
  kind: 'charge' | 'refund'
  cents: number
  reason: string | null
  /** Null for a refund that is owed and has not gone through. */
  settledAt: string | null
}

/** What went on and off the renter's card. A refund that is still owed is shown, and not yet counted. */
export function paymentRows(movements: CardMovement[], timeZone: string): AmountRow[] {
  const settled = movements.flatMap(({ kind, cents, reason, settledAt }) => {
    if (!settledAt) return []
    const day = formatDay(todayIn(timeZone, new Date(settledAt)))
    const detail = reason ? `${day}: ${reason}` : day
    return kind === 'charge'
      ? { label: 'Charged to the card', detail, cents }
      : { label: 'Refunded', detail, cents: -cents }
  })
  const owed = movements
    .filter(({ settledAt }) => !settledAt)
    .map(({ cents, reason }): AmountRow => ({
      label: 'Refund still to come',
      detail: reason ?? undefined,
      cents,
      look: 'aside',
    }))
  const paid = settled.reduce((sum, { cents }) => sum + cents, 0)
  return [...settled, { label: 'Paid by the renter', cents: paid, look: 'sum' }, ...owed]
}
