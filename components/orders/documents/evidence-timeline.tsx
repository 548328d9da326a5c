import type { OrderRecord } from '@/lib/orders/documents/order-record'
import type { OrderEvent } from '@/lib/orders/events'
import { DatedEntries } from './dated-entries'
import { DocumentSection } from './document-section'

/** Worded for a reader who was not there. */
const EVENT_NAMES: Record<OrderEvent, string> = {
  Pending: 'Request sent',
  Accepted: 'Marked as accepted',
  Declined: 'Declined',
  Canceled: 'Cancelled',
  Expired: 'Request expired',
  PickedUp: 'Marked as handed over',
  Returned: 'Marked as returned',
  Disputed: 'Money frozen for a dispute',
  Completed: 'Completed',
  PickupRecorded: 'First handover recorded',
  ReturnRecorded: 'Last handover recorded',
  AllIsWell: 'Confirmed that all is well',
  Overdue: 'Overdue reminder sent',
  Referred: 'Referred to the operator',
  OperatorSteppedIn: 'Dispute taken up',
  OperatorDecided: 'Dispute decided',
  ClaimMade: 'Claim made',
  ClaimChanged: 'Claim changed',
  ClaimReplied: 'Reply to a claim',
  ClaimOfferMade: 'Lower sum offered',
  ClaimOfferTaken: 'Offer taken',
  ClaimAgreed: 'Claim agreed',
  ClaimRejected: 'Claim rejected',
  ClaimWithdrawn: 'Claim withdrawn',
  DateChangeProposed: 'New last day proposed',
  DateChangeAgreed: 'New last day agreed',
  DateChangeApplied: 'Last day changed',
  DateChangeRejected: 'New last day rejected',
  DateChangeWithdrawn: 'New last day withdrawn',
  DateChangeLapsed: 'Proposed last day lapsed',
  DateChangePaymentFailed: 'Payment for a new last day failed',
}

export function EvidenceTimeline({ record }: { record: OrderRecord }) {
  const { order, renter, owner } = record
  const actors = { renter: renter.name, owner: owner.name, operator: 'the operator', system: 'automatic' }
  const entries = order.events.map(({ type, by, at, message, end_date }) => ({
    at,
    title: `${EVENT_NAMES[type]}${end_date ? `: ${end_date}` : ''} (${actors[by]})`,
    text: message,
  }))
  return (
    <DocumentSection title="Timeline">
      <DatedEntries entries={entries} timeZone={order.time_zone} />
    </DocumentSection>
  )
}
