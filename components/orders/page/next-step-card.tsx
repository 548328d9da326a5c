import { ReportProblem } from '@/components/orders/claims/report-problem'
import { ProposeDate } from '@/components/orders/date-change/propose-date'
import { RecordHandover } from '@/components/orders/handovers/record-handover'
import { MoveButtons } from '@/components/orders/moves/move-buttons'
import { NextStepNote } from '@/components/orders/next-step-note'
import { Card } from '@/components/ui/card'
import type { Order } from '@/lib/api/contracts/orders'
import { HANDOVER_KINDS } from '@/lib/order/handovers'
import { CancellationNote } from './cancellation-note'

export function NextStepCard({ order }: { order: Order }) {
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
      <CancellationNote order={order} />
    </Card>
  )
}
