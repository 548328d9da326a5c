import type { ComponentProps } from 'react'
import { ChatLines } from '@/components/admin/chat-lines'
import { DocumentSection } from '@/components/orders/documents/document-section'
import { EvidenceClaims } from '@/components/orders/documents/evidence-claims'
import { EvidenceHandovers } from '@/components/orders/documents/evidence-handovers'
import { EvidenceTimeline } from '@/components/orders/documents/evidence-timeline'
import { Card } from '@/components/ui/card'
import { TextLink } from '@/components/ui/text-link'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import { zoneName } from '@/lib/orders/wording'
import { routes } from '@/lib/routes/routes'

interface OrderEvidenceProps {
  record: OrderRecord
  chat: Omit<ComponentProps<typeof ChatLines>, 'timeZone'>
}

export function OrderEvidence({ record, chat }: OrderEvidenceProps) {
  const { order } = record
  return (
    <Card className="space-y-8 text-sm [&_h2]:border-line">
      <EvidenceClaims record={record} />
      <EvidenceHandovers record={record} />
      <DocumentSection title="Messages">
        <ChatLines {...chat} timeZone={order.time_zone} />
      </DocumentSection>
      <EvidenceTimeline record={record} />
      <p className="flex flex-wrap justify-between gap-2 border-t pt-4 text-muted">
        In {zoneName(order)}
        <TextLink href={routes.orderDocument('owner', order.order_id, 'evidence')}>
          Open the evidence pack
        </TextLink>
      </p>
    </Card>
  )
}
