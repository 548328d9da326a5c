import { useCancellation } from '@/hooks/orders/use-cancellation'
import type { Order } from '@/lib/api/contracts/orders'
import { formatDeadline, handoverName, otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'

function RefundNow({ order }: { order: Order }) {
  const { data: quote } = useCancellation(order.order_id)
  if (!quote) return 'You see your exact refund before you cancel.'
  const until = quote.valid_until ? ` until ${formatDeadline(order, quote.valid_until)}` : ''
  return `Cancelling ${quote.kept > 0 ? `costs ${formatCents(quote.kept, order.currency)}` : 'is free'}${until}.`
}

/** How the renter of an accepted order can get out of it. */
export function CancellationNote({ order }: { order: Order }) {
  if (order.role !== 'renter' || order.status !== 'Accepted') return null
  return (
    <p className="w-full text-sm text-muted">
      {order.actions.includes('Canceled') ? (
        <RefundNow order={order} />
      ) : (
        `Need to cancel? From the ${handoverName(order, 'pickup')} day on, ask ${otherParty(order).name} to cancel, or report a problem to make a claim.`
      )}
    </p>
  )
}
