import { Badge } from '@/components/ui/badge'
import type { Order } from '@/lib/api/contracts/orders'
import { isForStudio } from '@/lib/orders/wording'
import { StatusBadge } from './status-badge'

export function OrderBadges({ order }: { order: Order }) {
  return (
    <p className="flex flex-wrap items-center gap-2">
      <StatusBadge status={order.status} isStudio={isForStudio(order)} />
      {order.is_overdue && <Badge tone="danger">Overdue</Badge>}
    </p>
  )
}
