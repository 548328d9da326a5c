import { Row } from '@/components/admin/row'
import { StatusBadge } from '@/components/orders/status-badge'
import type { FoundOrder } from '@/lib/api/contracts/console'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'
import { formatCents } from '@/lib/pricing/money'
import { adminRoutes } from '@/lib/routes/admin-routes'

export const datesOf = (order: Pick<FoundOrder, 'start_date' | 'end_date'>) =>
  formatDayRange({ start: fromWireDay(order.start_date), end: fromWireDay(order.end_date) })

export const orderRow = (order: FoundOrder) => (
  <Row
    key={order.order_id}
    href={adminRoutes.order(order.order_id)}
    title={`Order ${order.number}`}
    badge={<StatusBadge status={order.status} />}
    end={
      <>
        <span className="font-semibold text-ink">{formatCents(order.amount, order.currency)}</span>
        <span>{datesOf(order)}</span>
      </>
    }
  >
    {order.renter.name} rents from {order.owner.name}
  </Row>
)
