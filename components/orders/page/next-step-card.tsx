import { ReportProblem } from '@/components/orders/claims/report-problem'
import { ProposeDate } from '@/components/orders/date-change/propose-date'
import { RecordHandover } from '@/components/orders/handovers/record-handover'
import { MoveButtons } from '@/components/orders/moves/move-buttons'
import { NextStepNote } from '@/components/orders/next-step-note'
import { Card } from '@/components/ui/card'
import type { Order } from '@/lib/api/contracts/orders'
import { HANDOVER_KINDS } from '@/lib/order/handovers'
import { formatDeadline, handoverName, otherParty } from '@/lib/order/wording'

function cancellationNote(order: Order) {
  if (order.role !== 'renter' || order.status !== 'Accepted') return null
  if (!order.actions.includes('Canceled')) {
    return `Need to cancel? From the ${handoverName(order, 'pickup')} day on, ask ${otherParty(order).name} to cancel, or report a problem to make a claim.`
  }
  const { full_refund_until: deadline } = order.deadlines
  return deadline && `Cancelling is free until ${formatDeadline(order, deadline)}.`
}

export function NextStepCard({ order }: { order: Order }) {
  const note = cancellationNote(order)
  return (
    <Card as="section" aria-label="Next step" className="overflow-hidden p-0">
      <NextStepNote order={order} isLarge />
      <div className="flex flex-wrap gap-3 p-4 empty:hidden max-sm:*:grow sm:px-6">
        {HANDOVER_KINDS.map((kind) => (
          <RecordHandover key={kind} order={order} kind={kind} />
        ))}
        <ProposeDate order={order} />
        <MoveButtons order={order} />
        <ReportProblem order={order} />
      </div>
      {note && <p className="px-4 pb-4 text-sm text-muted sm:px-6">{note}</p>}
    </Card>
  )
}
