import { LinePicture } from '@/components/cart/line-picture'
import { OrderSection } from '@/components/orders/order-section'
import { PriceBreakdown } from '@/components/pricing/price-breakdown'
import { AppLink } from '@/components/ui/app-link'
import { Disclosure } from '@/components/ui/disclosure'
import type { Order } from '@/lib/api/contracts/orders'
import { formatDollars } from '@/lib/pricing/money'
import { fromPriceInfo } from '@/lib/pricing/price-info'
import { routes } from '@/lib/routes/routes'

export function ItemsCard({ order }: { order: Order }) {
  return (
    <OrderSection title={order.role === 'owner' ? 'Items and the renter’s price' : 'Items and price'}>
      <ul className="space-y-4 border-b pb-4 text-sm">
        {order.listings.map((line) => (
          <li key={line.id} className="space-y-3">
            <div className="flex items-start gap-3">
              <LinePicture photo={line.photo} className="w-20" />
              <div className="min-w-0">
                <AppLink
                  href={routes.listing(line)}
                  className="line-clamp-3 font-semibold wrap-anywhere underline-offset-4 hover:underline"
                >
                  {line.name}
                </AppLink>
                <p className="mt-0.5 text-muted">
                  {line.quantity} × {formatDollars(line.price, order.currency)} a day
                </p>
              </div>
            </div>
            {line.house_rules && (
              <Disclosure summary="House rules">
                <p className="mt-1 wrap-anywhere whitespace-pre-line text-ink-soft">{line.house_rules}</p>
              </Disclosure>
            )}
          </li>
        ))}
      </ul>
      <PriceBreakdown
        price={fromPriceInfo(order.price_info)}
        currency={order.currency}
        sumLabel="Total with deposit"
      />
    </OrderSection>
  )
}
