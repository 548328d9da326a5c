import { and, eq, isNull } from 'drizzle-orm'
import type { ClaimAction, ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { CLAIM_KINDS_OF, isUnsettled, type ClaimKind } from '@/lib/orders/claims'
import { canTake, type Party } from '@/lib/orders/lifecycle'
import { claimable } from '@/lib/orders/settlement'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { daysOf, hasSaidAllIsWell, isDue, type StoredOrder } from '../order'
import { claims } from '../tables'

export type StoredClaim = typeof claims.$inferSelect

export interface ClaimAddress {
  orderId: string
  claimId: number
}

export const unsettledClaimsOf = (db: Database, orderId: string): Promise<StoredClaim[]> =>
  db
    .select()
    .from(claims)
    .where(and(eq(claims.orderId, orderId), isNull(claims.settledAt)))

export const claimsOfDispute = (db: Database, { id, disputeCount }: StoredOrder): Promise<StoredClaim[]> =>
  db
    .select()
    .from(claims)
    .where(and(eq(claims.orderId, id), eq(claims.disputeNumber, disputeCount)))

/** The caller has locked the claim's order. */
export const updateClaim = async (tx: Database, id: number, changes: Partial<StoredClaim>) =>
  onlyRow(await tx.update(claims).set(changes).where(eq(claims.id, id)).returning())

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

/** A no-show or no-return ends the order, unless its maker has since recorded that very handover. */
export const endsOrder = ({ kind }: StoredClaim, order: StoredOrder) =>
  (kind === 'no_show' && !order.pickupConfirmedAt) || (kind === 'no_return' && !order.returnConfirmedAt)

export const optionsOf = (order: StoredOrder, party: Party, now: Date): ClaimOptions => ({
  kinds: CLAIM_KINDS_OF[party].filter((kind) => isPossible(kind, order, now)),
  max_amount: maxAwards(order)[party],
})

/** What a party may claim now, or null. While an order is Disputed, the other party may claim too. */
export function claimOptions(order: StoredOrder, party: Party, made: StoredClaim[], now: Date) {
  const isOpen =
    order.status === 'Disputed' ||
    (!isDue(order, now) && canTake(party, 'dispute', order.status, daysOf(order, now)))
  const hasClaim = made.some((claim) => claim.by === party && isUnsettled(claim))
  return !isOpen || hasClaim || hasSaidAllIsWell(order, party) ? null : optionsOf(order, party, now)
}

export function claimActions(claim: StoredClaim, party: Party) {
  const isMaker = claim.by === party
  const hasOffer = claim.offerCents !== null
  const open: [ClaimAction, boolean][] = [
    ['agree', !isMaker],
    ['take_offer', isMaker && hasOffer],
    // A no-show is all or nothing.
    ['offer', !isMaker && claim.kind !== 'no_show' && claim.amountCents > 1],
    ['reject', !isMaker && (claim.status === 'open' || hasOffer)],
    ['change', isMaker],
    ['withdraw', isMaker],
    ['reply', true],
  ]
  return isUnsettled(claim) ? open.filter(([, isOpen]) => isOpen).map(([action]) => action) : []
}
