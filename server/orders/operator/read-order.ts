import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { canTake } from '@/lib/orders/lifecycle'
import { fullName, getMember, type Member } from '@/server/accounts'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { maxAwards } from '../claims/claim'
import { daysOf, requireOrder, type StoredOrder } from '../order'
import { presentOrders } from '../present-orders'

export type Intervention = OperatorOrder['operator_actions'][number]

export function interventionsOpen(order: StoredOrder, operator: Member, now: Date): Intervention[] {
  // An operator who rents or lends is a party like any other.
  if ([order.renterId, order.ownerId].includes(operator.id)) return []
  if (order.status === 'Disputed')
    return order.hasOperatorSteppedIn ? ['settle', 'cancel'] : ['step-in', 'settle', 'cancel']

  const actions = { 'step-in': 'dispute', cancel: 'cancel' } as const
  return (['step-in', 'cancel'] as const).filter((name) =>
    canTake('operator', actions[name], order.status, daysOf(order, now)),
  )
}

const identify = (member: Member) => ({
  full_name: fullName(member),
  email: member.email,
  phone: member.phone,
})

/** The owner's view, which hides nothing about the money, without the owner's buttons. */
export async function getOrderForOperator(
  runtime: Runtime,
  operator: Member,
  orderId: string,
): Promise<OperatorOrder> {
  const { db, clock } = runtime
  const stored = await requireOrder(db, orderId)
  const renter = await getMember(db, stored.renterId)
  const owner = await getMember(db, stored.ownerId)
  const order = onlyRow(await presentOrders(runtime, owner, [stored]))
  return {
    ...order,
    claims: order.claims.map((claim) => ({ ...claim, actions: [], settlements: {}, change_options: null })),
    date_change: order.date_change && { ...order.date_change, actions: [] },
    parties: { renter: identify(renter), owner: identify(owner) },
    operator_actions: interventionsOpen(stored, operator, clock.now()),
    is_gear_out: stored.isGearOut,
    max_awards: maxAwards(stored),
    already_sent: { owner: stored.sentToOwnerCents, renter: stored.sentToRenterCents },
    commission_percent: stored.commissionPercent,
    deposit_cost_percent: stored.depositCostPercent,
  }
}
