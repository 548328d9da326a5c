import type { Order } from '@/lib/api/contracts/orders'
import { toWireDay } from '@/lib/calendar/day'
import type { Party } from '@/lib/orders/lifecycle'
import { shareOut, splitRent, sumsToSend } from '@/lib/orders/settlement'
import { STILL_OPEN } from '@/lib/orders/statuses'
import { toPriceInfo } from '@/lib/pricing/price-info'
import { fullName, presentPublicMember, type Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { claimOptions } from './claims/claim'
import { presentChange, takesDateChanges } from './date-changes/date-change'
import { openHandovers } from './handovers/open-handovers'
import { openActions } from './open-actions'
import { daysOf, hasSaidAllIsWell, roleOf, type OrderLine, type StoredOrder } from './order'
import { pickupOf } from './pickup-details'
import { presentClaims, presentHandovers } from './present-evidence'
import { presentDeadlines, presentLateness, presentMoney } from './present-standing'
import { readRecords, type Records } from './read-records'

const presentLine = (line: OrderLine, { covers }: Records) => ({
  id: line.listingId,
  slug: line.slug,
  type: line.type,
  name: line.name,
  photo: covers.get(line.photoId ?? '') ?? null,
  price: line.price,
  is_deposit: line.deposit > 0,
  deposit: line.deposit,
  quantity: line.quantity,
  kit: line.kit,
  replacement_value: line.replacementValue,
  house_rules: line.houseRules,
})

const presentContact = (other: Member, lines: OrderLine[]) => ({
  full_name: fullName(other),
  phone: other.phone,
  ...pickupOf(lines),
})

/** What was agreed, and between whom. */
function presentTerms(order: StoredOrder, records: Records, role: Party, now: Date) {
  const { renter, owner, lines } = records
  const { fullRefundNotice, halfRefundNotice, grace } = order.cancellationTerms
  const ending = order.cancellationTier ?? 'completed'
  return {
    order_id: order.id,
    number: order.number,
    start_date: toWireDay(order.startDay),
    end_date: toWireDay(order.endDay),
    time_zone: order.timeZone,
    currency: order.currency,
    price_info: toPriceInfo(order.price),
    owner_earnings: role === 'owner' ? shareOut(order, ending).owner - (records.books?.givenBack ?? 0) : null,
    deposit_cost: role === 'owner' ? splitRent(order, ending).depositCost : null,
    listings: lines.map((line) => presentLine(line, records)),
    tenant: presentPublicMember(renter, now),
    lessor: presentPublicMember(owner, now),
    chat_id: order.chatId,
    contact: order.acceptedAt && presentContact(role === 'owner' ? renter : owner, lines),
    insurance: records.insurance ?? null,
    preferences: { pickup_time: order.pickupTime, return_time: order.returnTime, note: order.note },
    cancellation_terms: { full_refund_notice: fullRefundNotice, half_refund_notice: halfRefundNotice, grace },
  }
}

function presentOrder(order: StoredOrder, records: Records, role: Party, now: Date): Order {
  const { dateChange } = records
  const other = role === 'owner' ? records.renter : records.owner
  return {
    ...presentTerms(order, records, role, now),
    ...presentLateness(order, records, role, now),
    status: order.status,
    role,
    today: toWireDay(daysOf(order, now).today),
    returned_date: order.returnedDay && !order.isGearOut ? toWireDay(order.returnedDay) : null,
    completed_at: order.completedAt?.toISOString() ?? null,
    expires_at: order.status === 'Pending' && order.dueAt ? order.dueAt.toISOString() : null,
    deadlines: presentDeadlines(order, now),
    money: presentMoney(order, records, role),
    is_capturing: order.isCapturing,
    is_return_confirmed: order.returnConfirmedAt !== null,
    is_other_party_suspended: STILL_OPEN.includes(order.status) && other.suspendedAt !== null,
    is_with_operator: order.disputeReferredAt !== null || order.overdueReferredAt !== null,
    all_is_well: { renter: hasSaidAllIsWell(order, 'renter'), owner: hasSaidAllIsWell(order, 'owner') },
    completion: order.status === 'Returned' ? sumsToSend(order, 'completed') : null,
    handovers: presentHandovers(records),
    open_handovers: openHandovers(order, role, records.handovers, now),
    claims: presentClaims(order, records, role, now),
    claim_options: claimOptions(order, role, records.claims, now),
    date_change: dateChange ? presentChange(order, dateChange, role) : null,
    can_change_dates: takesDateChanges(order) && !dateChange,
    actions: openActions(order, role, now).map(({ to }) => to),
    events: records.events.map(({ type, at, by, message, endDay }) => ({
      type,
      at: at.toISOString(),
      by,
      message,
      end_date: endDay ? toWireDay(endDay) : undefined,
    })),
  }
}

/** Orders as one of their parties may see them. */
export async function presentOrders({ db, clock }: Runtime, viewer: Member, stored: StoredOrder[]) {
  const now = clock.now()
  const recordsOf = await readRecords(db, stored, now)
  return stored.map((order) => presentOrder(order, recordsOf(order), roleOf(order, viewer), now))
}
