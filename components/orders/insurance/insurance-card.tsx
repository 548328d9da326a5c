import { OrderSection } from '@/components/orders/order-section'
import { POLICY_SHARED_UNTIL } from '@/lib/accounts/trust'
import type { Order } from '@/lib/api/contracts/orders'
import { PolicyFacts } from './policy-facts'

export function InsuranceCard({ order }: { order: Order }) {
  if (!order.insurance) return null
  const isRenter = order.role === 'renter'
  return (
    <OrderSection title={isRenter ? 'Your insurance' : 'The renter’s insurance'}>
      <PolicyFacts order={order} insurance={order.insurance} />
      <p className="text-sm text-muted">
        {isRenter
          ? `${order.lessor.name} lends only to insured members, and can see this ${POLICY_SHARED_UNTIL}.`
          : `We do not check the certificate or what it covers. It is shown ${POLICY_SHARED_UNTIL}.`}
      </p>
    </OrderSection>
  )
}
