import { ReportProblem } from '@/components/orders/claims/report-problem'
import { ProposeDate } from '@/components/orders/date-change/propose-date'
import { RecordHandover } from '@/components/orders/handovers/record-handover'
import { TransitionButtons } from '@/components/orders/transitions/transition-buttons'
import type { Order } from '@/lib/api/contracts/orders'
import { HANDOVER_KINDS } from '@/lib/orders/handovers'
import { CancellationNote } from './cancellation-note'

export function OrderActions({ order }: { order: Order }) {
  const kinds = order.today === order.start_date ? HANDOVER_KINDS : HANDOVER_KINDS.toReversed()
  // The main action leads the row, and after the return that is to say that all is well.
  const transitionsLead = order.status === 'Returned'
  return (
    <section aria-label="Actions" className="flex flex-wrap gap-3 empty:hidden max-sm:*:grow lg:-mt-2">
      {transitionsLead && <TransitionButtons order={order} />}
      {kinds.map((kind) => (
        <RecordHandover key={kind} order={order} kind={kind} />
      ))}
      <ProposeDate order={order} />
      {!transitionsLead && <TransitionButtons order={order} />}
      <ReportProblem order={order} />
      <CancellationNote order={order} />
    </section>
  )
}
