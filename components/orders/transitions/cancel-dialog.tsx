import { AmountRows, type AmountRow } from '@/components/ui/amount-rows'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useCancellation } from '@/hooks/orders/use-cancellation'
import { messageOf } from '@/lib/api/api-error'
import type { Cancellation, Order } from '@/lib/api/contracts/orders'
import { formatDeadline, otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { TransitionDialog, type TransitionDialogProps } from './transition-dialog'

function explainTier({ cancellation_terms: terms, currency }: Order, { tier, kept }: Cancellation) {
  if (tier === 'full') return 'You get everything back.'
  const rent =
    tier === 'half'
      ? `With under ${terms.full_refund_notice} hours’ notice, half the rent comes back`
      : `With under ${terms.half_refund_notice} hours’ notice, no rent comes back`
  return `${rent} and the community fee is kept, so cancelling costs you ${formatCents(kept, currency)}.`
}

function Refund({ order, quote }: { order: Order; quote: Cancellation }) {
  const isRenter = order.role === 'renter'
  const rows: AmountRow[] = [
    { label: 'Rent', cents: quote.rent_refund },
    { label: 'Community fee', cents: quote.fee_refund },
    ...(quote.deposit_refund > 0 ? [{ label: 'Deposit', cents: quote.deposit_refund }] : []),
    { label: isRenter ? 'Your refund' : 'The renter’s refund', cents: quote.refund, isTotal: true },
  ]
  return (
    <div className="space-y-3 text-sm text-ink-soft">
      {isRenter && <p>{explainTier(order, quote)}</p>}
      <div className="rounded-control bg-sunken p-4 text-ink">
        <AmountRows rows={rows} currency={order.currency} />
      </div>
      {isRenter && quote.valid_until && (
        <p className="text-xs text-muted">
          This refund stands until {formatDeadline(order, quote.valid_until)}.
        </p>
      )}
    </div>
  )
}

/** Cancels an accepted rental, and only once its exact refund is on show. */
export function CancelDialog(props: TransitionDialogProps) {
  const { order } = props
  const { data: quote, error, refetch } = useCancellation(order.order_id)
  const description =
    order.role === 'owner'
      ? `${otherParty(order).name} gets everything back, and the cancellation shows on your profile.`
      : 'The dates are freed for others. This cannot be undone.'

  return (
    <TransitionDialog {...props} description={description} refund={quote && !error ? quote.refund : null}>
      {error ? (
        <RetryNotice onRetry={refetch}>{messageOf(error)}</RetryNotice>
      ) : quote ? (
        <Refund order={order} quote={quote} />
      ) : (
        <Skeleton className="h-48" />
      )}
    </TransitionDialog>
  )
}
