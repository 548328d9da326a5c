import { eq } from 'drizzle-orm'
import type { ClaimReply } from '@/lib/api/contracts/orders-claims'
import type { ClaimAction } from '@/lib/api/contracts/orders-parts'
import { isUnsettled } from '@/lib/orders/claims'
import type { Party } from '@/lib/orders/lifecycle'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { announce, type Happening } from '../announce'
import type { StoredOrder } from '../order'
import { requireEvidence } from '../order-photos'
import { getOrder } from '../read-orders'
import { claimReplies, claims } from '../tables'
import { claimActions, type ClaimAddress, type StoredClaim } from './claim'

export interface Turn {
  tx: Database
  order: StoredOrder
  claim: StoredClaim
  by: Party
}

interface Step {
  action: ClaimAction
  /** Whether the claim already is as this step would leave it. Then the step succeeds and does nothing. */
  isRepeat?: (claim: StoredClaim) => boolean
  perform: (turn: Turn) => Promise<unknown>
}

const MAKERS_ACTIONS: ClaimAction[] = ['take_offer', 'change', 'withdraw']

const isForParty = (action: ClaimAction, claim: StoredClaim, by: Party) =>
  action === 'reply' || MAKERS_ACTIONS.includes(action) === (claim.by === by)

function whyNot(action: ClaimAction, claim: StoredClaim, by: Party) {
  if (!isUnsettled(claim)) return `This claim has already been ${claim.status}`
  if (isForParty(action, claim, by))
    return action === 'offer' ? 'This claim can only be agreed or rejected' : 'No lower sum is on offer now'
  return claim.by === by
    ? 'Only the other party can answer your claim'
    : 'Only the person who made a claim can do that'
}

/** Takes one party's step on a claim of the locked order, if that step is open to them, and gives the order. */
export async function actOnClaim(
  runtime: Runtime,
  member: Member,
  { orderId, claimId }: ClaimAddress,
  { action, isRepeat, perform }: Step,
) {
  await actOnOrder(runtime, member, orderId, async (tx, order, by) => {
    const claim = await findRow(tx, claims, eq(claims.id, claimId), eq(claims.orderId, orderId))
    if (!claim) throw notFound('This claim')
    if (isForParty(action, claim, by) && isRepeat?.(claim)) return
    if (!claimActions(claim, by).includes(action)) throw conflict(whyNot(action, claim, by))
    await perform({ tx, order, claim, by })
  })
  return getOrder(runtime, member, orderId)
}

export const hasEvidence = ({ message, photos }: ClaimReply) => Boolean(message) || photos.length > 0

/** Keeps a step's words, photos and any sum that it names with the claim, and tells the parties. */
export async function recordStep(
  runtime: Runtime,
  { tx, order, claim, by }: Turn,
  reply: ClaimReply,
  { amountCents, ...happening }: Pick<Happening, 'type' | 'notice'> & { amountCents?: number },
) {
  const message = reply.message || null
  if (hasEvidence(reply) || amountCents !== undefined) {
    const photoIds = await requireEvidence(tx, order, by, reply.photos)
    const row = { by, amountCents, message, photoIds, at: runtime.clock.now() }
    await tx.insert(claimReplies).values({ ...row, orderId: order.id, claimId: claim.id })
  }
  await announce(runtime, tx, order, { ...happening, by, message })
}
