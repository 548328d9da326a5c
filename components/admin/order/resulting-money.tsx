import { AmountRows, type AmountRow } from '@/components/orders/amount-rows'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { toCents } from '@/lib/money'
import { previewDecision, type Terms } from '@/lib/order/decision'

function rowsOf(order: OperatorOrder, terms: Terms): AmountRow[] {
  const { toRenter, toOwner, platform, held, sentEarlier } = previewDecision(order, terms)
  const others = [
    { label: 'Kept by the marketplace', cents: platform },
    { label: 'Held until the order ends', cents: held },
    { label: 'Sent earlier', cents: sentEarlier },
  ]
  return [
    { label: 'Refund to the renter', note: order.parties.renter.full_name, cents: toRenter },
    { label: 'Payout to the owner', note: order.parties.owner.full_name, cents: toOwner },
    ...others.filter(({ cents }) => cents > 0),
    { label: 'Paid by the renter', cents: toCents(order.price_info.payable), isTotal: true },
  ]
}

/** `terms` is null while an amount cannot be read. */
export function ResultingMoney({ order, terms }: { order: OperatorOrder; terms: Terms | null }) {
  return (
    <section
      aria-label="Where the money goes"
      aria-live="polite"
      className="space-y-3 rounded-card bg-sunken p-4"
    >
      <h3 className="text-sm font-bold">Where the money goes</h3>
      {terms ? (
        <AmountRows rows={rowsOf(order, terms)} currency={order.currency} />
      ) : (
        <p className="text-sm text-ink-soft">Correct the amounts to see the result.</p>
      )}
      {order.money.is_paused && (
        <p className="text-sm text-ink-soft">Nothing is sent until the card dispute is closed.</p>
      )}
    </section>
  )
}
