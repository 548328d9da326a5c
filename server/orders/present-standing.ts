import type { Order } from '@/lib/api/contracts/orders'
import { addDays, todayIn, toWireDay } from '@/lib/calendar/day'
import { earlierOf } from '@/lib/calendar/durations'
import { refundDeadlines } from '@/lib/orders/cancellation-terms'
import { sumOfItems } from '@/lib/orders/claims'
import type { Party } from '@/lib/orders/lifecycle'
import { UNDER_WAY } from '@/lib/orders/statuses'
import { startOfDayIn } from '@/server/platform/zoned-time'
import { acceptanceOf } from './cancel-order'
import { maxAwards, type StoredClaim } from './claims/claim'
import { isOverdue, lateDaysOf, returnDueAt, type StoredOrder } from './order'
import { OVERDUE_REFERRAL_DAYS, suggestedLateCents } from './overdue'
import type { Records } from './read-records'

const written = (instant: Date | null | undefined | false) => (instant ? instant.toISOString() : null)

function operatorAt(order: StoredOrder, now: Date) {
  if (order.disputeReferredAt || order.overdueReferredAt) return null
  const dispute = order.status === 'Disputed' && order.dueAt
  const overdue =
    isOverdue(order, now) && startOfDayIn(addDays(order.endDay, OVERDUE_REFERRAL_DAYS), order.timeZone)
  return dispute && overdue ? earlierOf(dispute, overdue) : dispute || overdue
}

export function presentDeadlines(order: StoredOrder, now: Date): Order['deadlines'] {
  const acceptance = order.status === 'Accepted' ? acceptanceOf(order) : null
  const refunds = acceptance && refundDeadlines(acceptance)
  return {
    full_refund_until: written(refunds?.full),
    half_refund_until: written(refunds?.half),
    pickup_opens_at: written(acceptance?.pickupDayStartsAt),
    return_due_at: written(UNDER_WAY.includes(order.status) && !order.returnedDay && returnDueAt(order)),
    claim_window_closes_at: written(order.status === 'Returned' && order.claimWindowClosesAt),
    operator_at: written(operatorAt(order, now)),
  }
}

export function presentMoney(order: StoredOrder, { books }: Records, party: Party): Order['money'] {
  const forOwner = (cents = 0) => (party === 'owner' ? cents : null)
  return {
    charged: books?.captured ?? 0,
    refunded: books?.refunded ?? 0,
    refund_owed: books?.refundsOwed ?? 0,
    paid_out: forOwner(books?.transferred),
    payout_owed: forOwner(books?.transfersOwed),
    deposit_held: UNDER_WAY.includes(order.status) ? maxAwards(order).owner : 0,
    awarded_to_owner: order.ownerAwardCents,
    awarded_to_renter: order.renterAwardCents,
    given_back: books?.givenBack ?? 0,
    is_paused: books?.isPaused ?? false,
  }
}

/** Late days are not suggested twice. A claim for them that was made once the gear was back covers them all. */
function lateChargeLeft(order: StoredOrder, claims: StoredClaim[], days: number) {
  const settled = claims
    .filter(({ awardedCents }) => awardedCents !== null)
    .flatMap(({ items, createdAt }) =>
      items
        .filter(({ kind }) => kind === 'late')
        .map((item) => ({ ...item, day: todayIn(order.timeZone, createdAt) })),
    )
  const backDay = order.isGearOut ? null : order.returnedDay
  if (backDay && settled.some(({ day }) => day >= backDay)) return 0
  return Math.max(0, suggestedLateCents(order.price, days) - sumOfItems(settled))
}

export function presentLateness(
  order: StoredOrder,
  { claims, threatened }: Records,
  party: Party,
  now: Date,
) {
  const days = lateDaysOf(order, now)
  return {
    is_overdue: isOverdue(order, now),
    late_days: days,
    suggested_late_charge: lateChargeLeft(order, claims, days),
    threatened_rental:
      threatened && party === 'owner'
        ? {
            order_id: threatened.orderId,
            start_date: toWireDay(threatened.startDay),
            listing_name: threatened.listingName,
          }
        : null,
  }
}
