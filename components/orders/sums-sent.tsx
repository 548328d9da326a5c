import { AmountRows } from '@/components/ui/amount-rows'
import type { Order } from '@/lib/api/contracts/orders'
import type { Sums } from '@/lib/api/contracts/orders-parts'
import type { Party } from '@/lib/orders/lifecycle'
import { otherParty } from '@/lib/orders/wording'

interface SumsSentProps {
  order: Order
  sums: Sums
  /** When each party's sum is sent, where that is not at once. */
  notes?: Partial<Record<Party, string>>
}

/** What a confirmation sends each party, as the server has worked it out. */
export function SumsSent({ order, sums, notes = {} }: SumsSentProps) {
  const nameOf = (party: Party) => (party === order.role ? 'you' : otherParty(order).name)
  const rows = [
    { label: `Refunded to ${nameOf('renter')}`, cents: sums.to_renter, note: notes.renter },
    { label: `Paid to ${nameOf('owner')}`, cents: sums.to_owner, note: notes.owner },
  ].filter(({ cents }) => cents > 0)

  return (
    <section aria-label="Where the money goes" className="rounded-control bg-sunken p-4">
      {rows.length > 0 ? (
        <AmountRows rows={rows} currency={order.currency} />
      ) : (
        <p className="text-sm font-semibold">No money moves.</p>
      )}
    </section>
  )
}
