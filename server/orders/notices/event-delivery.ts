import type { NotificationTopic } from '@/lib/notifications/notification-topics'
import type { OrderEvent } from '@/lib/orders/events'
import type { Party } from '@/lib/orders/lifecycle'
import type { Facts } from './notice'

interface Delivery {
  topic: NotificationTopic
  /** Without this, the text message is the chat's note. */
  sms?: (facts: Facts, party: Party) => string
  attachesCalendar?: true
  /** It tells how things stand, so the order's next event outdates a text that waits for the morning. */
  isReminder?: true
}

const reportBy = ({ items, deadline }: Facts) =>
  `${items} is recorded as returned. Confirm that all is well, or report a problem by ${deadline}.`

export const EVENT_DELIVERY: Record<OrderEvent, Delivery> = {
  Pending: {
    topic: 'requests',
    sms: ({ renter, items, dates, deadline }) =>
      `${renter.name} wants to rent ${items}, ${dates}. Answer by ${deadline}.`,
  },
  Accepted: {
    topic: 'requests',
    sms: ({ owner, items, dates }) => `${owner.name} accepted your request. ${items} is yours, ${dates}.`,
    attachesCalendar: true,
  },
  Declined: {
    topic: 'requests',
    sms: ({ owner, items }) => `${owner.name} declined your request for ${items}. You have not been charged.`,
  },
  Expired: { topic: 'requests' },
  Canceled: {
    topic: 'changes',
    sms: ({ items, dates }) => `The order for ${items}, ${dates}, is cancelled.`,
  },
  PickedUp: { topic: 'handovers' },
  PickupRecorded: { topic: 'handovers' },
  Returned: { topic: 'claims', sms: reportBy },
  // The owner's record can bring the claim deadline forward.
  ReturnRecorded: { topic: 'claims' },
  AllIsWell: { topic: 'handovers' },
  Completed: { topic: 'handovers' },
  Overdue: {
    topic: 'claims',
    isReminder: true,
    sms: ({ items, owner }, party) =>
      party === 'renter'
        ? `${items} is overdue. Hand it back to ${owner.name}, or propose a new return date.`
        : `${items} is overdue. If it is back, confirm the return.`,
  },
  Disputed: { topic: 'claims' },
  Referred: { topic: 'claims' },
  OperatorSteppedIn: { topic: 'claims' },
  OperatorDecided: { topic: 'claims' },
  ClaimMade: { topic: 'claims' },
  ClaimChanged: { topic: 'claims' },
  ClaimReplied: { topic: 'claims' },
  ClaimOfferMade: { topic: 'claims' },
  ClaimOfferTaken: { topic: 'claims' },
  ClaimAgreed: { topic: 'claims' },
  ClaimRejected: { topic: 'claims' },
  ClaimWithdrawn: { topic: 'claims' },
  DateChangeProposed: { topic: 'changes' },
  DateChangeAgreed: { topic: 'changes' },
  DateChangeApplied: { topic: 'changes', attachesCalendar: true },
  DateChangeRejected: { topic: 'changes' },
  DateChangeWithdrawn: { topic: 'changes' },
  DateChangeLapsed: { topic: 'changes' },
  DateChangePaymentFailed: { topic: 'changes' },
}
