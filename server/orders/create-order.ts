import { addMs, earlierOf } from '@/lib/calendar/durations'
import { CANCELLATION_HOURS } from '@/lib/orders/cancellation-terms'
import { REQUEST_LIFETIME_MS } from '@/lib/orders/lifecycle'
import { sharePolicy } from '@/server/accounts'
import type { Group } from '@/server/cart'
import { coverPhotos } from '@/server/listings'
import { openChat } from '@/server/messaging'
import type { Payment } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { insertRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { endOfDayIn } from '@/server/platform/zoned-time'
import { announce } from './announce'
import { requested } from './notices/request-notices'
import type { StoredOrder } from './order'
import { orderLines, orders } from './tables'

/** A cart's group, with the terms that its order freezes. */
type PaidGroup = Group & Pick<StoredOrder, 'price' | 'studentPercent' | 'chargeEveryDay' | 'timeZone'>

const answerDeadline = ({ range, timeZone }: PaidGroup, now: Date) =>
  earlierOf(addMs(now, REQUEST_LIFETIME_MS), endOfDayIn(range.start, timeZone))

async function freezeLines(tx: Database, { id, lines }: PaidGroup) {
  const listingIds = lines.map(({ listing }) => listing.id)
  const covers = await coverPhotos(tx, listingIds)
  await tx.insert(orderLines).values(
    lines.map(({ listing, quantity }, position) => ({
      orderId: id,
      position,
      listingId: listing.id,
      type: listing.type,
      slug: listing.slug,
      name: listing.name,
      photoId: covers.get(listing.id)?.id,
      quantity,
      price: listing.price,
      deposit: listing.deposit,
      replacementValue: listing.replacementValue,
      kit: listing.kit,
      houseRules: listing.houseRules,
      suburb: listing.suburb,
      pickupAddress: listing.pickupAddress,
      pickupHours: listing.pickupHours,
    })),
  )
}

export async function createOrder(runtime: Runtime, tx: Database, group: PaidGroup, payment: Payment) {
  const now = runtime.clock.now()
  const chatId = await openChat(runtime, tx, group.renter.id, group.owner.id)
  const order = await insertRow(tx, orders, {
    id: group.id,
    renterId: group.renter.id,
    ownerId: group.owner.id,
    chatId,
    paymentId: payment.id,
    status: 'Pending',
    statusChangedBy: 'system',
    dueAt: answerDeadline(group, now),
    createdAt: now,
    startDay: group.range.start,
    endDay: group.range.end,
    timeZone: group.timeZone,
    currency: payment.currency,
    price: group.price,
    studentPercent: group.studentPercent,
    chargeEveryDay: group.chargeEveryDay,
    commissionPercent: runtime.config.ownerCommissionPercent,
    depositCostPercent: runtime.config.depositCostPercent,
    cancellationTerms: CANCELLATION_HOURS,
    ...group.preferences,
  })
  await freezeLines(tx, group)
  if (group.owner.requiresInsuredRenters) await sharePolicy(tx, group.renter.id, group.id)
  await announce(runtime, tx, order, {
    type: 'Pending',
    by: 'renter',
    message: order.note,
    notice: requested,
  })
}
