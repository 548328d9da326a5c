import { MoneyActions } from '@/components/admin/actions/money-actions'
import { EvidenceDue } from '@/components/admin/evidence-due'
import { Notice } from '@/components/ui/notice'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { formatCents } from '@/lib/pricing/money'
import { countOf } from '@/lib/text/count-of'

interface OrderStandingProps {
  order: OperatorOrder
  moneyCases: MoneyCase[]
  /** What to do, when its money has been held for too long. */
  longHeld?: string
  /** The operator is one of its parties. */
  isOwn: boolean
}

/** Why the order needs a person, or why this one can do nothing. */
export function OrderStanding({ order, moneyCases, longHeld, isOwn }: OrderStandingProps) {
  const { status, is_with_operator: isWithOperator } = order
  return (
    <>
      {isOwn && <Notice>You are a party to this order, so only another operator can act on it.</Notice>}
      {status === 'Pending' && (
        <Notice>Nothing has been charged. The request lapses by itself unless the owner accepts it.</Notice>
      )}
      {status === 'Disputed' && (
        <Notice
          tone={isWithOperator ? 'warning' : 'info'}
          title={isWithOperator ? 'Waiting for your decision' : 'The parties are trying to settle it'}
        >
          The order’s money is frozen until the dispute ends.
        </Notice>
      )}
      {order.is_overdue && (
        <Notice tone="warning" title={`${countOf(order.late_days, 'day')} overdue`}>
          The late days come to {formatCents(order.suggested_late_charge, order.currency)}.
          {status !== 'Disputed' && ' Step in to settle the deposit.'}
        </Notice>
      )}
      {longHeld && (
        <Notice tone="warning" title="Its money has been held too long">
          {longHeld}
        </Notice>
      )}
      {moneyCases.map(({ id, kind, amount, currency, summary, actions, respond_by: respondBy }) => (
        <Notice
          key={id}
          tone="warning"
          title={`${formatCents(amount, currency)} needs you`}
          action={
            <div className="flex flex-wrap gap-2">
              <MoneyActions
                caseId={id}
                kind={kind}
                amount={formatCents(amount, currency)}
                summary={summary}
                actions={actions}
              />
            </div>
          }
        >
          <p>{summary}</p>
          {respondBy && <EvidenceDue by={respondBy} />}
        </Notice>
      ))}
    </>
  )
}
