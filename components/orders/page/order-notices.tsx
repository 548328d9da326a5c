import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import type { Order } from '@/lib/api/contracts/orders'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { describeSuspension } from '@/lib/orders/suspension'
import { formatDeadline, otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'

function describeLateCharge(order: Order) {
  const { suggested_late_charge: charge, currency, money } = order
  if (charge === 0) return 'The late days so far have been claimed for.'
  const suggestion = `The suggested late charge is ${formatCents(charge, currency)}${order.is_overdue ? ' so far' : ''}.`
  if (money.deposit_held === 0) return `${suggestion} There is no deposit to claim it from.`
  const limit =
    charge > money.deposit_held ? `up to ${formatCents(money.deposit_held, currency)} of it` : 'it'
  return `${suggestion} ${order.role === 'owner' ? 'You' : otherParty(order).name} can claim ${limit} from the deposit.`
}

function LateNotice({ order }: { order: Order }) {
  const days = countOf(order.late_days, 'day')
  const { operator_at: operatorAt } = order.deadlines
  if (!order.is_overdue) {
    return (
      <Notice tone="warning" title={`Returned ${days} late`}>
        {describeLateCharge(order)}
      </Notice>
    )
  }
  return (
    <Notice tone="error" title={`${days} overdue`}>
      {describeLateCharge(order)}{' '}
      {order.is_with_operator
        ? 'Our team has been asked to step in.'
        : operatorAt && `Our team steps in if it is not back by ${formatDeadline(order, operatorAt)}.`}
    </Notice>
  )
}

export function OrderNotices({ order }: { order: Order }) {
  const { threatened_rental: next } = order
  const ruling = order.events.findLast(
    ({ type }) => type === 'OperatorDecided' || type === 'OperatorSteppedIn',
  )
  const isLate =
    order.is_overdue ||
    (order.status === 'Returned' && order.suggested_late_charge > 0 && order.money.deposit_held > 0)
  return (
    <>
      {order.is_other_party_suspended && (
        <Notice tone="warning" action={<TextLink href={routes.contact}>Contact us</TextLink>}>
          {describeSuspension(order.role, otherParty(order).name, order.status).join(' ')}
        </Notice>
      )}
      {isLate && <LateNotice order={order} />}
      {next && (
        <Notice
          tone="warning"
          title="The next rental is at risk"
          action={<TextLink href={routes.lending(next.order_id)}>View that order</TextLink>}
        >
          {next.listing_name} is booked again from {formatDay(fromWireDay(next.start_date))}. Let that renter
          know if it may not be back in time.
        </Notice>
      )}
      {ruling && (
        <Notice title={ruling.type === 'OperatorDecided' ? 'Our team’s decision' : 'Our team has stepped in'}>
          <p className="wrap-anywhere whitespace-pre-line">{ruling.message}</p>
        </Notice>
      )}
    </>
  )
}
