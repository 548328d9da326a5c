import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { formatInstant } from '@/lib/calendar/format-day'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import type { HandoverKind } from '@/lib/orders/handovers'
import { capitalise, handoverName } from '@/lib/orders/wording'
import { DocumentSection } from './document-section'
import { EvidencePhotos } from './evidence-photos'

export function EvidenceHandovers({ record }: { record: OrderRecord }) {
  const { handovers, listings, time_zone: timeZone } = record.order
  const nameOf = (kind: HandoverKind) => capitalise(handoverName(record.order, kind))
  const listingName = (listingId: number) => listings.find(({ id }) => id === listingId)?.name

  return (
    <DocumentSection title="Handovers">
      {handovers.length === 0 && <p className="text-muted">Neither party recorded a checklist or photos.</p>}
      {handovers.map(({ id, kind, by, at, checklist, serial_numbers, note, photos }) => (
        <div key={id} className="space-y-1.5 pb-2 wrap-anywhere">
          <h3 className="break-after-avoid font-semibold">
            {nameOf(kind)}, recorded by {record[by].name} ({by}){' '}
            <span className="block text-xs font-normal text-muted">{formatInstant(at, timeZone)}</span>
          </h3>
          <ul className="grid grid-cols-1 gap-x-8 gap-y-1 empty:hidden xs:grid-cols-2">
            {checklist.map(({ name, is_present: isPresent }, index) => (
              <li key={index} className={clsx('flex gap-2', !isPresent && 'font-semibold text-danger')}>
                <Icon name={isPresent ? 'tick-02' : 'cancel-01'} className="mt-0.5 size-4 stroke-2" />
                {name}: {isPresent ? 'present' : 'missing'}
              </li>
            ))}
          </ul>
          {serial_numbers.map(({ listing_id, serial }, index) => (
            <p key={index}>
              Serial number of {listingName(listing_id)}: <strong className="font-semibold">{serial}</strong>
            </p>
          ))}
          {note && <p className="whitespace-pre-line text-ink-soft">“{note}”</p>}
          <EvidencePhotos photos={photos} subject={`${nameOf(kind)} by the ${by}`} timeZone={timeZone} />
        </div>
      ))}
    </DocumentSection>
  )
}
