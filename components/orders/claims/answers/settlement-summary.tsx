import { SumsSent } from '@/components/orders/sums-sent'
import type { Order } from '@/lib/api/contracts/orders'
import type { Settlement } from '@/lib/api/contracts/orders-parts'
import { formatDeadline } from '@/lib/orders/wording'

function whatFollows(
  order: Order,
  { status, is_deferred: isDeferred, claim_window_closes_at: closesAt }: Settlement,
) {
  const then = isDeferred
    ? 'The order stays frozen until the rest of the dispute is settled. Then the'
    : 'The'
  if (status === 'Canceled') return `${then} rental is cancelled.`
  if (status === 'Completed') return `${then} rental ends, and all of its money is shared out.`
  const rest = order.money.deposit_held > 0 ? 'rest of the money, deposit included,' : 'rest of the money'
  if (!closesAt || isDeferred) return `${then} rental carries on, and the ${rest} stays where it is.`
  return `The ${rest} stays where it is. Claims stay open until ${formatDeadline(order, closesAt)}, when the rental completes by itself.`
}

export function SettlementSummary({ order, settlement }: { order: Order; settlement: Settlement }) {
  const note = settlement.is_deferred ? 'When the dispute ends' : undefined
  return (
    <div className="space-y-3">
      <SumsSent order={order} sums={settlement} notes={{ renter: note, owner: note }} />
      <p className="text-sm text-ink-soft">{whatFollows(order, settlement)}</p>
    </div>
  )
}
