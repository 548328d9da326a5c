import { OrderSection } from '@/components/orders/order-section'
import { TimeStamp } from '@/components/orders/time-stamp'
import { Quotation } from '@/components/ui/quotation'
import type { Order } from '@/lib/api/contracts/orders'
import { zoneName } from '@/lib/orders/wording'
import { describeEvent } from './describe-event'

export function Timeline({ order }: { order: Order }) {
  return (
    <OrderSection title="Timeline" aside={<p className="text-xs text-muted">{zoneName(order)}</p>}>
      <ol reversed>
        {order.events.toReversed().map((event, index) => (
          <li
            key={order.events.length - index}
            className="group relative space-y-2 pb-5 pl-7 text-sm last:pb-0"
          >
            <span className="absolute top-2 left-[5px] h-full w-0.5 bg-line group-last:hidden" />
            <span className="absolute top-1 left-0 size-3 rounded-full border-2 border-line-strong bg-surface group-first:border-accent group-first:bg-accent" />
            <div className="justify-between gap-4 sm:flex sm:items-baseline">
              <p className="min-w-0 font-medium group-first:font-semibold">{describeEvent(order, event)}</p>
              <TimeStamp order={order} at={event.at} />
            </div>
            <Quotation text={event.message} />
          </li>
        ))}
      </ol>
    </OrderSection>
  )
}
