import type { ClaimForm } from '@/lib/api/contracts/orders-evidence'
import { formatCents } from '@/lib/money'
import { CLAIM_LABELS, kindOfReason } from '@/lib/order/claims'
import type { Party } from '@/lib/order/lifecycle'
import type { Member } from '@/server/accounts'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { announce } from '../announce'
import { trackGear } from '../handovers/track-gear'
import { claimMade } from '../notices/claim-notices'
import { hasSaidAllIsWell, type StoredOrder } from '../order'
import { sharePhotos } from '../order-photos'
import { getOrder } from '../read-orders'
import { claims } from '../tables'
import { claimOptions, unsettledClaimsOf, type StoredClaim } from './claim'
import { openDispute } from './dispute'

function whyNot(order: StoredOrder, by: Party, unsettled: StoredClaim[]) {
  if (unsettled.some((claim) => claim.by === by)) return 'You already have an open claim on this order'
  if (hasSaidAllIsWell(order, by)) return 'You have already confirmed that all is well'
  if (order.status === 'Accepted') return 'A claim can be made from the pickup day on'
  return order.status === 'Completed'
    ? 'The time for claims has ended'
    : 'A claim cannot be made on this order'
}

function readClaim(order: StoredOrder, by: Party, unsettled: StoredClaim[], form: ClaimForm, now: Date) {
  const options = claimOptions(order, by, unsettled, now)
  if (!options) throw conflict(whyNot(order, by, unsettled))

  const { kinds, max_amount: most } = options
  const kind = form.kind ?? kindOfReason(kinds, form.reason)
  if (!kind || !kinds.includes(kind)) {
    throw invalid('kind', `Choose one of these: ${kinds.map((open) => CLAIM_LABELS[open]).join(', ')}`)
  }
  if (form.amount > most) {
    const source = by === 'owner' ? 'deposit' : 'rent'
    throw invalid(
      'amount',
      `A claim is paid from the ${source}, so it can be at most ${formatCents(most, order.currency)}`,
    )
  }
  // With nothing to pay it from, a claim of nothing is still how a party objects.
  if (form.amount === 0 && most > 0) throw invalid('amount', 'Enter the amount that you are claiming')
  // An upheld no-show refunds everything, so the owner must not be shown a smaller sum to agree to.
  const amount = kind === 'no_show' ? most : form.amount
  const items = [{ kind, amount }]
  return { items, kind, amountCents: amount, firstAmountCents: amount, reason: form.reason }
}

export async function makeClaim(runtime: Runtime, member: Member, orderId: string, form: ClaimForm) {
  const claimId = await actOnOrder(runtime, member, orderId, async (tx, found, by) => {
    const createdAt = runtime.clock.now()
    const fields = readClaim(found, by, await unsettledClaimsOf(tx, orderId), form, createdAt)
    const photoIds = await sharePhotos(tx, found, by, form.photos)

    const order = await openDispute(runtime, tx, found, by)
    const row = { ...fields, orderId, by, photoIds, createdAt, disputeNumber: order.disputeCount }
    const claim = onlyRow(
      await tx
        .insert(claims)
        .values({ ...row, status: 'open' })
        .returning(),
    )
    await announce(runtime, tx, order, {
      type: 'ClaimMade',
      by,
      message: claim.reason,
      notice: claimMade(claim),
    })
    await trackGear(runtime, tx, order)
    return claim.id
  })
  const order = await getOrder(runtime, member, orderId)
  return onlyRow(order.claims.filter(({ id }) => id === claimId))
}
