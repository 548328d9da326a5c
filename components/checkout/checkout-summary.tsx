import { GroupOwner } from '@/components/cart/group-owner'
import { LinePicture } from '@/components/cart/line-picture'
import { RentalDates } from '@/components/cart/rental-dates'
import { PriceBreakdown } from '@/components/pricing/price-breakdown'
import { Card } from '@/components/ui/card'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { formatDollars } from '@/lib/pricing/money'
import { fromPriceInfo } from '@/lib/pricing/price-info'

export function CheckoutSummary({ group, className }: { group: CartGroup; className?: string }) {
  return (
    <Card as="section" aria-label="Summary" className={className}>
      <GroupOwner owner={group.lessor} />
      <RentalDates rental={group} className="mt-4 font-medium" />
      <ul className="my-5 space-y-4 border-y py-5">
        {group.listings.map((line) => (
          <li key={line.id} className="flex items-start gap-3 text-sm">
            <LinePicture photo={line.photo} className="w-20" />
            <div className="min-w-0">
              <p className="line-clamp-3 font-semibold wrap-anywhere">{line.name}</p>
              <p className="mt-0.5 text-muted">
                {line.quantity > 1 && `${line.quantity} × `}
                {formatDollars(line.price, group.currency)} a day before the fee
              </p>
            </div>
          </li>
        ))}
      </ul>
      <PriceBreakdown price={fromPriceInfo(group.price_info)} currency={group.currency} />
    </Card>
  )
}
