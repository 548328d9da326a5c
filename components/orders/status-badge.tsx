import { Badge, type BadgeTone } from '@/components/ui/badge'
import type { OrderStatus } from '@/lib/orders/lifecycle'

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

const LABELS: Partial<Record<OrderStatus, string>> = { PickedUp: 'Picked up' }
const STUDIO_LABELS: typeof LABELS = { PickedUp: 'Checked in', Returned: 'Checked out' }

export function StatusBadge({ status, isStudio }: { status: OrderStatus; isStudio?: boolean }) {
  return <Badge tone={TONES[status]}>{(isStudio ? STUDIO_LABELS : LABELS)[status] ?? status}</Badge>
}
