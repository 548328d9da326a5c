import clsx from 'clsx'
import type { Order } from '@/lib/api/contracts/orders'
import { hasFallenThrough } from '@/lib/orders/statuses'
import { formatCents, formatDollars } from '@/lib/pricing/money'
import { refundableOf } from '@/lib/pricing/price-info'

function amountOf({ price_info: price, currency, owner_earnings: earnings, status, money }: Order) {
  const fellThrough = hasFallenThrough({ status })
  if (earnings !== null) {
    const isEarned = !fellThrough || money.charged > 0
    return {
      fellThrough,
      amount: formatCents(earnings, currency),
      note: isEarned ? 'your earnings' : 'had it gone ahead',
    }
  }
  const deposit =
    refundableOf(price) > 0 ? `plus ${formatDollars(refundableOf(price), currency)} deposit` : 'total'
  return {
    fellThrough,
    amount: formatDollars(price.total, currency),
    note: fellThrough ? 'had it gone ahead' : deposit,
  }
}

/** The renter's total, or the owner's earnings. */
export function OrderAmount({ order }: { order: Order }) {
  const { amount, note, fellThrough } = amountOf(order)
  return (
    <p className="flex shrink-0 flex-wrap items-baseline gap-x-2 sm:flex-col sm:items-end">
      <span className={clsx('text-subheading tabular-nums', fellThrough && 'text-muted')}>{amount}</span>{' '}
      <span className="text-xs text-muted">{note}</span>
    </p>
  )
}
