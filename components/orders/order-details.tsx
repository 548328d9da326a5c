import { PriceBreakdown } from '@/components/pricing/price-breakdown'
import { TextLink } from '@/components/ui/text-link'
import type { Order } from '@/lib/api/contracts/orders'
import { routes } from '@/lib/routes'

export function OrderDetails({ order }: { order: Order }) {
  return (
    <div className="grid gap-6 border-t bg-sunken/50 p-4 text-sm sm:p-6 md:grid-cols-2 md:gap-12">
      <div>
        <h3 className="mb-3 font-semibold">What is included</h3>
        <ul className="space-y-2">
          {order.listings.map((line) => (
            <li key={line.id} className="wrap-anywhere">
              {line.quantity} × <TextLink href={routes.listing(line)}>{line.name}</TextLink>
            </li>
          ))}
        </ul>
      </div>
      <div>
        <h3 className="mb-3 font-semibold">{order.role === 'owner' ? 'The renter’s price' : 'Your price'}</h3>
        <PriceBreakdown price={order.price_info} currency={order.currency} />
      </div>
    </div>
  )
}
