import { fromWireDay } from '@/lib/calendar/day'
import { formatDayLong } from '@/lib/calendar/format-day'
import type { Conversation, OrderRecord } from '@/lib/orders/documents/order-record'
import { BRAND_NAME } from '@/lib/site/brand'
import { countOf } from '@/lib/text/count-of'
import { Agreement } from './agreement'
import { DatedEntries } from './dated-entries'
import { DocumentSection } from './document-section'
import { EvidenceClaims } from './evidence-claims'
import { EvidenceHandovers } from './evidence-handovers'
import { EvidenceIdentities } from './evidence-identities'
import { EvidenceTimeline } from './evidence-timeline'
import { Facts } from './facts'

export function EvidencePack({ record, conversation }: { record: OrderRecord; conversation: Conversation }) {
  const { order } = record
  const messages = conversation.messages.map(({ by, at, text }) => ({ at, title: record[by].name, text }))

  return (
    <>
      <p className="leading-relaxed text-ink-soft">
        This is {BRAND_NAME}’s record of one rental. Every time in it comes from {BRAND_NAME}’s clock, not
        from a member’s device. Statements and photos are the parties’ own.
      </p>
      <Facts
        facts={{
          'Due back': formatDayLong(fromWireDay(order.end_date)),
          Returned: order.returned_date
            ? formatDayLong(fromWireDay(order.returned_date))
            : 'No return is recorded',
          Late: order.late_days > 0 && countOf(order.late_days, 'day'),
        }}
      />
      <EvidenceIdentities record={record} />
      <EvidenceHandovers record={record} />
      <EvidenceClaims record={record} />
      <DocumentSection title="Messages">
        {messages.length === 0 && <p className="text-muted">The parties have not written to each other.</p>}
        {conversation.omitted > 0 && (
          <p className="text-muted">Left out: {countOf(conversation.omitted, 'earlier message')}.</p>
        )}
        <DatedEntries entries={messages} timeZone={order.time_zone} />
      </DocumentSection>
      <EvidenceTimeline record={record} />
      <h2 className="break-before-page pt-4 text-heading">Rental agreement</h2>
      <Agreement record={record} />
    </>
  )
}
