import { and, eq, isNull } from 'drizzle-orm'
import type { Claim } from '@/lib/api/contracts/orders-parts'
import { CLAIM_KINDS_OF, isUnsettled, type ClaimKind } from '@/lib/order/claims'
import { findTransition, type Party } from '@/lib/order/lifecycle'
import { claimable } from '@/lib/order/settlement'
import type { Database } from '@/server/platform/database/database'
import { daysOf, hasSaidAllIsWell, isDue, type StoredOrder } from '../order'
import { claims } from '../tables'

export type StoredClaim = typeof claims.$inferSelect

export const unsettledClaimsOf = (db: Database, orderId: string): Promise<StoredClaim[]> =>
  db
    .select()
    .from(claims)
    .where(and(eq(claims.orderId, orderId), isNull(claims.settledAt)))

/** What is left for each party's claims, in cents. A deposit that the owner has freed is gone. */
export function maxAwards(order: StoredOrder) {
  const left = claimable(order)
  return { ...left, owner: order.ownerAllWellAt ? 0 : left.owner }
}

/** Nobody can claim against their own record of a handover, and gear is not missing before it is due. */
function isPossible(kind: ClaimKind, order: StoredOrder, now: Date) {
  if (kind === 'no_show') return !order.pickupConfirmedAt
  if (kind !== 'no_return') return true
  return !order.returnConfirmedAt && (order.returnedDay !== null || daysOf(order, now).today > order.endDay)
}

/** What a party may claim now, or null. While an order is Disputed, the other party may claim too. */
export function claimOptions(order: StoredOrder, party: Party, made: StoredClaim[], now: Date) {
  const isOpen =
    order.status === 'Disputed' ||
    (!isDue(order, now) && findTransition(order.status, 'Disputed', party, daysOf(order, now)))
  const hasClaim = made.some((claim) => claim.by === party && isUnsettled(claim))
  if (!isOpen || hasClaim || hasSaidAllIsWell(order, party)) return null

  const kinds = CLAIM_KINDS_OF[party].filter((kind) => isPossible(kind, order, now))
  return { kinds, max_amount: maxAwards(order)[party] }
}

export function claimActions(claim: StoredClaim, party: Party): Claim['actions'] {
  if (!isUnsettled(claim)) return []
  if (claim.by === party) return ['withdraw', 'reply']
  return claim.status === 'open' ? ['agree', 'reject', 'reply'] : ['agree', 'reply']
}
