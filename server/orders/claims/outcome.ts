import type { Settlement, SettlingAction } from '@/lib/api/contracts/orders-parts'
import { addMs, laterOf } from '@/lib/calendar/durations'
import { isUnsettled, SECOND_THOUGHTS_MS } from '@/lib/orders/claims'
import { awardsAfter, stageAfter, type Awards, type Outcome } from '@/lib/orders/decision'
import { CLAIM_WINDOW_MS } from '@/lib/orders/lifecycle'
import { sumsToSend } from '@/lib/orders/settlement'
import type { StoredOrder } from '../order'
import { endsOrder, type StoredClaim } from './claim'

/** How a dispute ends when its parties settle it. `made` are its claims. */
export function outcomeOf(order: StoredOrder, made: StoredClaim[]): Outcome {
  const endings = made.filter((claim) => claim.status === 'agreed' && endsOrder(claim, order))
  if (endings.some(({ kind }) => kind === 'no_show')) return 'Canceled'
  return endings.length > 0 ? 'Completed' : 'Resumed'
}

export const staysFrozen = (order: StoredOrder, made: StoredClaim[]) =>
  order.hasOperatorSteppedIn || made.some(isUnsettled)

/** The status before the dispute, advanced by any handover that was recorded during it. */
export function statusToResume({ returnedDay, pickedUpAt }: StoredOrder) {
  if (returnedDay) return 'Returned'
  return pickedUpAt ? 'PickedUp' : 'Accepted'
}

/** The claim window stands still during a dispute. One that had not begun to run then is still whole. */
export function claimWindowAfterDispute(order: StoredOrder, now: Date) {
  const { claimWindowClosesAt: closesAt, disputedAt, disputeCount } = order
  if (!closesAt || !disputedAt) return closesAt
  const leftMs = Math.min(closesAt.getTime() - disputedAt.getTime(), CLAIM_WINDOW_MS)
  const leastMs = disputeCount === 1 ? SECOND_THOUGHTS_MS : 0
  return laterOf(closesAt, addMs(now, Math.max(leftMs, leastMs)))
}

/** What ending the dispute sends, with these further awards. */
export const sumsOfEnding = (order: StoredOrder, outcome: Outcome, awards: Awards = {}) =>
  sumsToSend({ ...order, ...awardsAfter(order, awards) }, stageAfter(outcome, order.ownerAllWellAt !== null))

/** What an action makes of the claim that it settles. */
export const settledBy = (action: SettlingAction, { amountCents, offerCents }: StoredClaim) =>
  action === 'withdraw'
    ? ({ status: 'withdrawn', awardedCents: null } as const)
    : ({ status: 'agreed', awardedCents: action === 'agree' ? amountCents : offerCents } as const)

/** What settling one of the order's claims leads to, for the confirmation that asks first. */
export function previewSettlement(
  order: StoredOrder,
  claims: StoredClaim[],
  claim: StoredClaim,
  action: SettlingAction,
  now: Date,
): Settlement {
  const settled = { ...claim, ...settledBy(action, claim) }
  const others = claims.filter(
    ({ id, disputeNumber }) => id !== claim.id && disputeNumber === order.disputeCount,
  )
  const outcome = outcomeOf(order, [settled, ...others])
  const status = outcome === 'Resumed' ? statusToResume(order) : outcome
  const closesAt = status === 'Returned' ? claimWindowAfterDispute(order, now) : null
  return {
    ...sumsOfEnding(order, outcome, { [claim.by]: settled.awardedCents ?? 0 }),
    status,
    is_deferred: staysFrozen(order, others),
    claim_window_closes_at: closesAt?.toISOString() ?? null,
  }
}
