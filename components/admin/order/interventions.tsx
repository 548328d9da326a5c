'use client'

import { ReasonAction } from '@/components/admin/actions/reason-action'
import { useApi } from '@/hooks/app-context'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { ResultingMoney } from './resulting-money'
import { SettleDispute } from './settle-dispute'

export function Interventions({ order }: { order: OperatorOrder }) {
  const api = useApi()
  const { order_id: orderId, operator_actions: actions } = order
  const request = (message: string) => ({ params: { orderId }, body: { message } })

  return (
    <>
      {actions.includes('settle') && <SettleDispute order={order} />}
      {actions.includes('step-in') && (
        <ReasonAction
          label="Step in"
          title="Step in on this order?"
          consequence="It becomes Disputed and its money is frozen until you settle it. The parties can still add evidence."
          done="The order is frozen until you settle it."
          toldTo="both parties"
          subjectId={orderId}
          act={(message) => api('POST /api/admin/orders/{orderId}/step-in', request(message))}
        />
      )}
      {actions.includes('cancel') && (
        <ReasonAction
          destructive
          label="Cancel and refund"
          title="Cancel this order?"
          consequence="Its days are freed and the renter is refunded. This cannot be undone."
          done="The order is cancelled, and the refund is on its way."
          toldTo="both parties"
          subjectId={orderId}
          act={(message) => api('POST /api/admin/orders/{orderId}/cancel', request(message))}
        >
          <ResultingMoney order={order} terms={{ outcome: 'Canceled', owner_amount: 0, renter_amount: 0 }} />
        </ReasonAction>
      )}
    </>
  )
}
