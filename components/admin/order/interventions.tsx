'use client'

import { ReasonAction } from '@/components/admin/actions/reason-action'
import { useApi } from '@/hooks/ui/app-context'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { isUnsettled } from '@/lib/orders/claims'
import { previewDecision } from '@/lib/orders/decision'
import { GearOutNotice } from './gear-out-notice'
import { ResultingMoney } from './resulting-money'
import { SettleDispute } from './settle-dispute'

const FULL_REFUND = { outcome: 'Canceled', owner_amount: 0, renter_amount: 0 } as const

export function Interventions({ order }: { order: OperatorOrder }) {
  const api = useApi()
  const { order_id: orderId, operator_actions: actions } = order
  const params = { orderId }
  const dropsClaim = order.claims.some((claim) => claim.by === 'owner' && isUnsettled(claim))
  const shown = previewDecision(order, FULL_REFUND).sums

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
          act={(message) => api('POST /api/admin/orders/{orderId}/step-in', { params, body: { message } })}
        />
      )}
      {actions.includes('cancel') && (
        <ReasonAction
          destructive
          label="Cancel and refund"
          title="Cancel this order?"
          consequence={`Its days are freed and the renter is refunded. ${dropsClaim ? 'The owner gets nothing for their open claim: to award it, settle the dispute instead. ' : ''}This cannot be undone.`}
          done="The order is cancelled, and the refund is on its way."
          toldTo="both parties"
          subjectId={orderId}
          act={(message) =>
            api('POST /api/admin/orders/{orderId}/cancel', { params, body: { message, shown } })
          }
        >
          <GearOutNotice order={order} />
          <ResultingMoney order={order} terms={FULL_REFUND} />
        </ReasonAction>
      )}
    </>
  )
}
