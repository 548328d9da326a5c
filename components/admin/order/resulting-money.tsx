import { AmountRows, type AmountRow } from '@/components/ui/amount-rows'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { previewDecision, type Terms } from '@/lib/orders/decision'
import { toCents } from '@/lib/pricing/money'

function rowsOf(order: OperatorOrder, terms: Terms): AmountRow[] {
  const { sums, platform, held, sentEarlier } = previewDecision(order, terms)
  const others = [
    { label: 'Kept by the marketplace', cents: platform },
    { label: 'Held until the order ends', cents: held },
    { label: 'Sent earlier', cents: sentEarlier },
  ]
  return [
    { label: 'Refund to the renter', note: order.parties.renter.full_name, cents: sums.to_renter },
    { label: 'Payout to the owner', note: order.parties.owner.full_name, cents: sums.to_owner },
    ...others.filter(({ cents }) => cents > 0),
    { label: 'Paid by the renter', cents: toCents(order.price_info.payable), isTotal: true },
  ]
}

/** `terms` is what the operator must do first, while there are none yet. */
export function ResultingMoney({ order, terms }: { order: OperatorOrder; terms: Terms | string }) {
  return (
    <section
      aria-label="Where the money goes"
      aria-live="polite"
      className="space-y-3 rounded-card bg-sunken p-4"
    >
      <h3 className="text-sm font-bold">Where the money goes</h3>
      {typeof terms === 'string' ? (
        <p className="text-sm text-ink-soft">{terms}</p>
      ) : (
        <AmountRows rows={rowsOf(order, terms)} currency={order.currency} />
      )}
      {order.money.is_paused && (
        <p className="text-sm text-ink-soft">Nothing is sent until the card dispute is closed.</p>
      )}
    </section>
  )
}
