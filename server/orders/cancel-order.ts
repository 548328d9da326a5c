import type { Cancellation } from '@/lib/api/contracts/orders'
import { renterTier } from '@/lib/orders/cancellation-terms'
import { transitionsOpenTo, type Actor } from '@/lib/orders/lifecycle'
import { cancellationRefund, claimable, sumsToSend } from '@/lib/orders/settlement'
import { centsOf } from '@/lib/pricing/price'
import { getMember, type Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { startOfDayIn } from '@/server/platform/zoned-time'
import type { Author } from './announce'
import { finishOrder } from './finish-order'
import { cancelled } from './notices/ending-notices'
import { similarListingsLink } from './notices/similar-listings'
import { daysOf, isDue, requireOwnOrder, roleOf, type StoredOrder } from './order'

/** What the cancellation terms are counted from. Null until the order is accepted. */
export const acceptanceOf = ({ acceptedAt, cancellationTerms, startDay, timeZone }: StoredOrder) =>
  acceptedAt && { terms: cancellationTerms, acceptedAt, pickupDayStartsAt: startOfDayIn(startDay, timeZone) }

const NOT_CHARGED = {
  refund: 0,
  rent_refund: 0,
  fee_refund: 0,
  deposit_refund: 0,
  kept: 0,
  valid_until: null,
}

/** Claims that were settled earlier stay settled, so what they moved is left out. */
export async function cancellationOf(
  db: Database,
  order: StoredOrder,
  by: Actor,
  now: Date,
): Promise<Cancellation> {
  const { payable } = centsOf(order.price)
  const acceptance = acceptanceOf(order)
  if (!acceptance) return { ...NOT_CHARGED, released: payable, tier: 'full' }

  // A suspended owner cannot be relied on to hand over, so leaving them costs the renter nothing.
  const isByTerms = by === 'renter' && !(await getMember(db, order.ownerId)).suspendedAt
  const { tier, until } = isByTerms ? renterTier(acceptance, now) : { tier: 'full' as const, until: null }
  const refund = sumsToSend(order, tier).to_renter
  const { fee } = cancellationRefund(order.price, tier)
  const deposit = claimable(order).owner
  return {
    refund,
    released: 0,
    tier,
    rent_refund: refund - fee - deposit,
    fee_refund: fee,
    deposit_refund: deposit,
    kept: payable - order.sentToRenterCents - refund,
    valid_until: until?.toISOString() ?? null,
  }
}

export async function quoteCancellation({ db, clock }: Runtime, member: Member, orderId: string) {
  const order = await requireOwnOrder(db, member, orderId)
  const party = roleOf(order, member)
  const now = clock.now()
  const isOpen = transitionsOpenTo(party, order.status, daysOf(order, now)).some(
    ({ to }) => to === 'Canceled',
  )
  if (order.isCapturing || isDue(order, now) || !isOpen) throw conflict('You cannot cancel this order now')
  return cancellationOf(db, order, party, now)
}

/** Cancels an order that was paid for. Only a renter's own cancellation can cost them anything. */
export async function cancelOrder(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  { by, message }: Author,
) {
  const { tier } = await cancellationOf(tx, order, by, runtime.clock.now())
  const similar = by === 'renter' ? undefined : await similarListingsLink(runtime, tx, order)
  const taken = { action: 'cancel', by, message, notice: cancelled(tier, similar) } as const
  await finishOrder(runtime, tx, order, taken, { cancellationTier: tier })
}
