import type { ClaimForm } from '@/lib/api/contracts/orders-claims'
import { kindOfReason } from '@/lib/orders/claims'
import type { Party } from '@/lib/orders/lifecycle'
import type { Member } from '@/server/accounts'
import { insertRow } from '@/server/platform/database/rows'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { announce } from '../announce'
import { trackGear } from '../handovers/track-gear'
import { claimMade } from '../notices/claim-notices'
import { referToOperator } from '../operator/refer-to-operator'
import { hasSaidAllIsWell, type StoredOrder } from '../order'
import { requireEvidence } from '../order-photos'
import { claimOf, getOrder } from '../read-orders'
import { claims } from '../tables'
import { claimOptions, unsettledClaimsOf, type StoredClaim } from './claim'
import { openDispute } from './dispute'
import { readDemand } from './read-demand'

function whyNot(order: StoredOrder, by: Party, unsettled: StoredClaim[]) {
  if (unsettled.some((claim) => claim.by === by))
    return 'You already have an open claim on this order. Change that one instead'
  if (hasSaidAllIsWell(order, by)) return 'You have already confirmed that all is well'
  if (order.status === 'Accepted') return 'A claim can be made from the pickup day on'
  return order.status === 'Completed'
    ? 'The time for claims has ended'
    : 'A claim cannot be made on this order'
}

export async function makeClaim(runtime: Runtime, member: Member, orderId: string, form: ClaimForm) {
  const claimId = await actOnOrder(runtime, member, orderId, async (tx, found, by) => {
    const { reason } = form
    const createdAt = runtime.clock.now()
    const unsettled = await unsettledClaimsOf(tx, orderId)
    const options = claimOptions(found, by, unsettled, createdAt)
    if (!options) throw conflict(whyNot(found, by, unsettled))
    const demand = readDemand(found, by, options, form, form.kind ?? kindOfReason(options.kinds, reason))
    const photoIds = await requireEvidence(tx, found, by, form.photos)

    const order = await openDispute(runtime, tx, found, by)
    const row = { ...demand, orderId, by, reason, photoIds, createdAt, disputeNumber: order.disputeCount }
    const claim = await insertRow(tx, claims, {
      ...row,
      firstAmountCents: demand.amountCents,
      status: 'open',
    })
    await announce(runtime, tx, order, { type: 'ClaimMade', by, message: reason, notice: claimMade(claim) })
    if (order.disputeReferredAt && !found.disputeReferredAt)
      await referToOperator(runtime, tx, order, `has been in dispute ${order.disputeCount} times`)
    await trackGear(runtime, tx, order)
    return claim.id
  })
  return claimOf(await getOrder(runtime, member, orderId), claimId)
}
