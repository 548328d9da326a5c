import type { Order } from '@/lib/api/contracts/orders'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import type { OrderEvent } from '@/lib/orders/events'
import { ORDER_STATUSES } from '@/lib/orders/lifecycle'
import { handoverName, nameOf } from '@/lib/orders/wording'

type Entry = Order['events'][number]

/** A dispute ends by going back to the status before, which is not that action taken again. */
function endsDispute({ events }: Order, event: Entry) {
  const earlier = events.slice(0, events.indexOf(event))
  return earlier.findLast(({ type }) => ORDER_STATUSES.some((status) => status === type))?.type === 'Disputed'
}

export function describeEvent(order: Order, event: Entry): string {
  const who = nameOf(order, event.by)
  const isAutomatic = event.by === 'system'
  const pickup = handoverName(order, 'pickup')
  const handBack = handoverName(order, 'return')
  const orResumed = (sentence: string) => (endsDispute(order, event) ? 'The dispute ended' : sentence)

  const sentences: Record<OrderEvent, string> = {
    Pending: `${nameOf(order, 'renter')} sent the request`,
    Accepted: orResumed(`${nameOf(order, 'owner')} accepted`),
    Declined: `${who} declined`,
    Canceled: isAutomatic ? 'The order was cancelled' : `${who} cancelled`,
    Expired: 'The request expired',
    PickedUp: orResumed(`${who} confirmed the ${pickup}`),
    Returned: orResumed(isAutomatic ? 'The last day ended' : `${who} confirmed the ${handBack}`),
    Disputed: 'The money was frozen',
    Completed: 'The rental was completed',
    PickupRecorded: `${who} recorded the ${pickup}`,
    ReturnRecorded: `${who} recorded the ${handBack}`,
    AllIsWell: `${who} confirmed that all is well`,
    Overdue: 'An overdue reminder was sent',
    Referred: 'The order went to our team',
    OperatorSteppedIn: 'Our team stepped in',
    OperatorDecided: 'Our team decided',
    ClaimMade: `${who} made a claim`,
    ClaimChanged: `${who} changed the claim`,
    ClaimReplied: `${who} replied to the claim`,
    ClaimOfferMade: `${who} offered a lower sum`,
    ClaimOfferTaken: `${who} took the offer`,
    ClaimAgreed: `${who} agreed to the claim`,
    ClaimRejected: `${who} rejected the claim`,
    ClaimWithdrawn: `${who} withdrew the claim`,
    DateChangeProposed: `${who} proposed a new return date`,
    DateChangeAgreed: `${who} agreed to the new return date`,
    DateChangeApplied: 'The return date changed',
    DateChangeRejected: `${who} rejected the new return date`,
    DateChangeWithdrawn: `${who} withdrew the new return date`,
    DateChangeLapsed: 'The proposed return date lapsed',
    DateChangePaymentFailed: 'The payment for the new return date failed',
  }
  return sentences[event.type] + (event.end_date ? `: ${formatDay(fromWireDay(event.end_date))}` : '')
}
