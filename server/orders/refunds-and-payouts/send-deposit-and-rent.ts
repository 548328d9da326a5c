import { sumsToSend, type Stage } from '@/lib/orders/settlement'
import { requestRefund, requestTransfer } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { updateOrder, type StoredOrder } from '../order'

const CANCELLED = { refund: 'Cancellation', payout: 'Kept after a cancellation' }

const REASONS: Record<Stage, { refund: string; payout: string }> = {
  'under-way': { refund: 'Claim', payout: 'Claim' },
  'deposit-freed': { refund: 'Deposit', payout: 'Claim' },
  completed: { refund: 'End of the rental', payout: 'Earnings' },
  full: CANCELLED,
  half: CANCELLED,
  none: CANCELLED,
}

type Progress = Pick<StoredOrder, 'cancellationTier' | 'completedAt' | 'ownerAllWellAt'>

export function stageOf({ cancellationTier, completedAt, ownerAllWellAt }: Progress): Stage {
  if (cancellationTier) return cancellationTier
  if (completedAt) return 'completed'
  return ownerAllWellAt ? 'deposit-freed' : 'under-way'
}

/** Sends each party whatever of their share has not been sent yet, so calling it again sends nothing. */
export async function sendMoney(runtime: Runtime, tx: Database, order: StoredOrder) {
  const { id: orderId, ownerId } = order
  const stage = stageOf(order)
  const { to_renter: toRenter, to_owner: toOwner } = sumsToSend(order, stage)
  const { refund, payout } = REASONS[stage]

  await requestRefund(runtime, tx, { orderId, amountCents: toRenter, reason: refund })
  await requestTransfer(runtime, tx, { orderId, ownerId, amountCents: toOwner, reason: payout })
  return updateOrder(tx, orderId, {
    sentToRenterCents: order.sentToRenterCents + toRenter,
    sentToOwnerCents: order.sentToOwnerCents + toOwner,
  })
}
