import type { Order } from '@/lib/api/contracts/orders'
import { formatInstant } from '@/lib/calendar/format-day'

export function TimeStamp({ order, at }: { order: Order; at: string }) {
  return (
    <time dateTime={at} className="block shrink-0 text-xs font-normal text-muted">
      {formatInstant(at, order.time_zone)}
    </time>
  )
}
