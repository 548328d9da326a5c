import { Badge, type BadgeTone } from '@/components/ui/badge'
import type { OrderStatus } from '@/lib/order/lifecycle'

const TONES: Record<OrderStatus, BadgeTone> = {
  Pending: 'warning',
  Accepted: 'success',
  PickedUp: 'info',
  Returned: 'info',
  Disputed: 'danger',
  Completed: 'accent',
  Declined: 'neutral',
  Canceled: 'neutral',
  Expired: 'neutral',
}

export function StatusBadge({ status }: { status: OrderStatus }) {
  return <Badge tone={TONES[status]}>{status === 'PickedUp' ? 'Picked up' : status}</Badge>
}
