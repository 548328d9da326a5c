import { DAY_MS } from '@/lib/calendar/durations'
import { DISPUTE_FOR_OPERATOR, DISPUTE_PATIENCE_MS } from '@/lib/orders/claims'
import { awardsAfter, type Awards, type Outcome } from '@/lib/orders/decision'
import type { Actor } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { cancelOrder } from '../cancel-order'
import { changeStatus } from '../change-status'
import { completeOrder } from '../finish-order'
import { trackGear } from '../handovers/track-gear'
import { resumed } from '../notices/claim-notices'
import { referToOperator } from '../operator/refer-to-operator'
import { updateOrder, type StoredOrder } from '../order'
import { sendMoney } from '../refunds-and-payouts/send-deposit-and-rent'
import { claimsOfDispute, updateClaim } from './claim'
import { claimWindowAfterDispute, outcomeOf, statusToResume, staysFrozen, sumsOfEnding } from './outcome'

const withOperator = (since: Date) => ({ dueAt: null, disputeReferredAt: since })

/** Freezes the order, if it is not frozen already. The caller tells the parties why. */
export async function openDispute(runtime: Runtime, tx: Database, order: StoredOrder, by: Actor) {
  if (order.status === 'Disputed') return order
  const now = runtime.clock.now()
  const disputeCount = order.disputeCount + 1
  const changes = {
    statusBeforeDispute: order.status,
    disputedAt: now,
    disputeCount,
    // Each dispute stops the claim window, so one party alone could otherwise keep the money frozen for ever.
    ...(disputeCount >= DISPUTE_FOR_OPERATOR && withOperator(now)),
  }
  return changeStatus(runtime, tx, order, { action: 'dispute', by }, changes)
}

/** Freezes the order until the operator settles it, whatever its parties agree. */
export async function freezeForOperator(runtime: Runtime, tx: Database, order: StoredOrder) {
  const { disputeReferredAt } = await openDispute(runtime, tx, order, 'operator')
  const referral = withOperator(disputeReferredAt ?? runtime.clock.now())
  return updateOrder(tx, order.id, { ...referral, hasOperatorSteppedIn: true })
}

export async function referDispute(runtime: Runtime, tx: Database, order: StoredOrder) {
  await referToOperator(runtime, tx, order, `has been in dispute for ${DISPUTE_PATIENCE_MS / DAY_MS} days`)
  await updateOrder(tx, order.id, withOperator(runtime.clock.now()))
}

/** The money stays frozen until the dispute ends. */
export const award = (tx: Database, order: StoredOrder, cents: Awards) =>
  updateOrder(tx, order.id, awardsAfter(order, cents))

/** The renter's claim that cancels a rental gets them the fee and the deposit too, and its record must say so. */
async function recordRefundAsAward(tx: Database, order: StoredOrder) {
  const upheld = (await claimsOfDispute(tx, order)).find(
    ({ by, status, kind }) =>
      by === 'renter' && (status === 'decided' || (status === 'agreed' && kind === 'no_show')),
  )
  if (upheld) await updateClaim(tx, upheld.id, { awardedCents: sumsOfEnding(order, 'Canceled').to_renter })
}

export async function endDispute(
  runtime: Runtime,
  tx: Database,
  disputed: StoredOrder,
  outcome: Outcome,
  by: 'system' | 'operator',
) {
  const order = await updateOrder(tx, disputed.id, {
    claimWindowClosesAt: claimWindowAfterDispute(disputed, runtime.clock.now()),
    statusBeforeDispute: null,
    disputedAt: null,
    disputeReferredAt: null,
    hasOperatorSteppedIn: false,
  })
  if (outcome === 'Completed') return completeOrder(runtime, tx, order, by)
  if (outcome === 'Canceled') {
    await recordRefundAsAward(tx, order)
    return cancelOrder(runtime, tx, order, { by })
  }

  const taken = { action: 'resume', to: statusToResume(order), by: 'system', notice: resumed } as const
  await trackGear(runtime, tx, await sendMoney(runtime, tx, await changeStatus(runtime, tx, order, taken)))
}

/** Ends a dispute once the parties have settled every claim, unless the operator has taken it up. */
export async function endDisputeIfSettled(runtime: Runtime, tx: Database, order: StoredOrder) {
  const made = await claimsOfDispute(tx, order)
  if (staysFrozen(order, made)) {
    await trackGear(runtime, tx, order)
    return
  }
  const outcome = outcomeOf(order, made)
  // A renter who agrees that the gear never came back takes back their word that it did.
  if (outcome === 'Completed') await updateOrder(tx, order.id, { returnedDay: null })
  await endDispute(runtime, tx, order, outcome, 'system')
}
