import { AmountRows, type AmountRow } from '@/components/ui/amount-rows'
import type { Order } from '@/lib/api/contracts/orders'
import type { DateChangeQuote } from '@/lib/api/contracts/orders-parts'
import { toCents } from '@/lib/pricing/money'

function rowsOf(
  order: Order,
  { difference, owner_difference: earned, price_info: price }: DateChangeQuote,
): AmountRow[] {
  const extra = Math.abs(difference)
  if (earned !== null) {
    return [
      { label: difference > 0 ? 'The renter pays' : 'The renter is refunded', cents: extra },
      { label: earned < 0 ? 'You give up' : 'You earn another', cents: Math.abs(earned), isTotal: true },
    ]
  }
  return [
    { label: 'Total now', cents: toCents(order.price_info.total) },
    { label: 'New total', cents: toCents(price.total) },
    { label: difference > 0 ? 'You pay' : 'You get back', cents: extra, isTotal: true },
  ]
}

/** What a new return date does to the reader's money. */
export function PriceDifference({ order, quote }: { order: Order; quote: DateChangeQuote }) {
  return (
    <div className="rounded-control bg-sunken p-4">
      {quote.difference === 0 ? (
        <p className="text-sm font-semibold">The price stays the same.</p>
      ) : (
        <AmountRows rows={rowsOf(order, quote)} currency={order.currency} />
      )}
    </div>
  )
}
