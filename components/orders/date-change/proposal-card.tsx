import { OrderSection } from '@/components/orders/order-section'
import { Button } from '@/components/ui/button'
import { Icon } from '@/components/ui/icon'
import { Quotation } from '@/components/ui/quotation'
import { useAnswerDateChange } from '@/hooks/orders/use-date-change'
import type { Order } from '@/lib/api/contracts/orders'
import type { DateChange } from '@/lib/api/contracts/orders-parts'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay, formatWithoutYear } from '@/lib/calendar/format-day'
import { formatDeadline, nameOf, otherParty } from '@/lib/orders/wording'
import { PayDifference } from './pay-difference'
import { PriceDifference } from './price-difference'

const LABELS = { agree: 'Agree to new date', reject: 'Reject', withdraw: 'Withdraw proposal' }

function describeProgress(order: Order, { status, by, difference, expires_at }: DateChange) {
  const other = otherParty(order).name
  const payer = order.role === 'renter' ? 'you pay' : `${other} pays`
  const lapses = `It stands until ${formatDeadline(order, expires_at)}.`
  if (status === 'charging') return 'The card is being charged now.'
  if (status === 'awaiting_payment') return `You have both agreed, and it applies once ${payer}. ${lapses}`
  const agrees = by === order.role ? `${other} agrees` : 'you agree'
  return `${nameOf(order, by)} proposed this, and it applies once ${agrees}${difference > 0 ? ` and ${payer}` : ''}. ${lapses}`
}

export function ProposalCard({ order, change }: { order: Order; change: DateChange }) {
  const answer = useAnswerDateChange(order.order_id, change.id)
  return (
    <OrderSection title="New return date">
      <p className="flex flex-wrap items-center gap-2 font-semibold">
        <span className="sr-only">From</span>
        <span className="font-normal text-muted line-through">
          {formatWithoutYear(fromWireDay(order.end_date))}
        </span>
        <Icon name="arrow-right-02" className="text-muted" />
        <span className="sr-only">to</span>
        {formatDay(fromWireDay(change.end_date))}
      </p>
      <p className="text-sm text-ink-soft">{describeProgress(order, change)}</p>
      <Quotation text={change.message} />
      <PriceDifference order={order} quote={change} />
      <div className="flex flex-wrap gap-3 empty:hidden max-sm:*:grow">
        {change.actions.includes('pay') && <PayDifference order={order} changeId={change.id} />}
        {change.actions
          .filter((action) => action !== 'pay')
          .map((action) => (
            <Button
              key={action}
              variant={action === 'agree' ? 'primary' : 'secondary'}
              disabled={answer.isPending}
              loading={answer.isPending && answer.variables === action}
              onClick={() => answer.mutate(action)}
            >
              {LABELS[action]}
            </Button>
          ))}
      </div>
    </OrderSection>
  )
}
