import { and, eq } from 'drizzle-orm'
import { DAY_MS } from '@/lib/durations'
import { DISPUTE_PATIENCE_MS, isUnsettled, type ClaimKind } from '@/lib/order/claims'
import type { Actor, Party } from '@/lib/order/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { cancelOrder } from '../cancel-order'
import { changeStatus } from '../change-status'
import { completeOrder } from '../finish-order'
import { trackGear } from '../handovers/track-gear'
import { resumed } from '../notices/claim-notices'
import { referToOperator } from '../operator/refer-to-operator'
import { updateOrder, type StoredOrder } from '../order'
import { sendMoney } from '../send-money'
import { claims } from '../tables'

type Outcome = 'Completed' | 'Canceled' | 'Resumed'

/** Freezes the order, if it is not frozen already. The caller tells the parties why. */
export async function openDispute(runtime: Runtime, tx: Database, order: StoredOrder, by: Actor) {
  if (order.status === 'Disputed') return order
  const changes = {
    statusBeforeDispute: order.status,
    disputedAt: runtime.clock.now(),
    disputeCount: order.disputeCount + 1,
  }
  return changeStatus(runtime, tx, order, { to: 'Disputed', by }, changes)
}

export async function referDispute(runtime: Runtime, tx: Database, order: StoredOrder) {
  await referToOperator(runtime, tx, order, `has been in dispute for ${DISPUTE_PATIENCE_MS / DAY_MS} days`)
  await updateOrder(tx, order.id, { dueAt: null, disputeReferredAt: runtime.clock.now() })
}

/** The money stays frozen until the dispute ends. */
export const award = (tx: Database, order: StoredOrder, cents: Partial<Record<Party, number>>) =>
  updateOrder(tx, order.id, {
    ownerAwardCents: order.ownerAwardCents + (cents.owner ?? 0),
    renterAwardCents: order.renterAwardCents + (cents.renter ?? 0),
  })

/** The status before the dispute, moved on by any handover that was recorded during it. */
function statusToResume({ returnedDay, pickedUpAt }: StoredOrder) {
  if (returnedDay) return 'Returned'
  return pickedUpAt ? 'PickedUp' : 'Accepted'
}

export async function endDispute(
  runtime: Runtime,
  tx: Database,
  disputed: StoredOrder,
  outcome: Outcome,
  by: 'system' | 'operator',
) {
  const order = await updateOrder(tx, disputed.id, {
    statusBeforeDispute: null,
    disputeReferredAt: null,
    hasOperatorSteppedIn: false,
  })
  if (outcome === 'Completed') return completeOrder(runtime, tx, order, by)
  if (outcome === 'Canceled') return cancelOrder(runtime, tx, order, { by })

  const move = { to: statusToResume(order), by: 'system', notice: resumed } as const
  await trackGear(runtime, tx, await sendMoney(runtime, tx, await changeStatus(runtime, tx, order, move)))
}

/**
 * A return that was recorded during the dispute does not complete the order: it gets its own claim window, or
 * a renter could announce a return, agree to a small claim and leave with the deposit.
 */
function outcomeOf({ statusBeforeDispute }: StoredOrder, agreed: ClaimKind[]): Outcome {
  if (agreed.includes('no_show')) return 'Canceled'
  if (agreed.includes('no_return')) return 'Completed'
  return agreed.length > 0 && statusBeforeDispute === 'Returned' ? 'Completed' : 'Resumed'
}

/** Ends a dispute once the parties have settled every claim, unless the operator has taken it up. */
export async function endDisputeIfSettled(runtime: Runtime, tx: Database, order: StoredOrder) {
  const made = await tx
    .select()
    .from(claims)
    .where(and(eq(claims.orderId, order.id), eq(claims.disputeNumber, order.disputeCount)))
  if (order.hasOperatorSteppedIn || made.some(isUnsettled)) {
    await trackGear(runtime, tx, order)
    return
  }
  const agreed = made.filter(({ status }) => status === 'agreed').map(({ kind }) => kind)
  // A renter who agrees that the gear never came back takes back their word that it did.
  if (agreed.includes('no_return') && !order.returnConfirmedAt)
    await updateOrder(tx, order.id, { returnedDay: null })
  await endDispute(runtime, tx, order, outcomeOf(order, agreed), 'system')
}
