import { Notice } from '@/components/ui/notice'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { formatCents } from '@/lib/pricing/money'
import { countOf } from '@/lib/text/count-of'

/** For each form that can end an order. */
export function GearOutNotice({ order }: { order: OperatorOrder }) {
  if (!order.is_gear_out) return null
  const lateCharge = formatCents(order.suggested_late_charge, order.currency)
  return (
    <Notice tone="warning" title="Not yet returned">
      {order.is_overdue && `It is ${countOf(order.late_days, 'day')} overdue, which comes to ${lateCharge}. `}
      If you end the order, any deposit that you do not award goes back to the renter.
    </Notice>
  )
}
