import { formatPhone } from '@/lib/accounts/phone'
import { todayIn } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import { DocumentSection } from './document-section'

export function EvidenceIdentities({ record }: { record: OrderRecord }) {
  const dayOf = (instant: string) => formatDay(todayIn(record.order.time_zone, new Date(instant)))
  const check = (instant: string | null) => (instant ? `verified ${dayOf(instant)}` : 'not verified')

  return (
    <DocumentSection title="Identities">
      <div className="grid break-inside-avoid grid-cols-1 gap-x-8 gap-y-4 sm:grid-cols-2">
        {(['owner', 'renter'] as const).map((party) => {
          const identity = record[party]
          return (
            <div key={party} className="min-w-0">
              <h3 className="font-semibold wrap-anywhere">
                {identity.name} ({party})
              </h3>
              <ul className="mt-1 space-y-0.5 text-ink-soft">
                <li>Joined {dayOf(identity.joinedAt)}</li>
                <li>Identity {check(identity.identityVerifiedAt)}</li>
                <li>E-mail address {check(identity.emailVerifiedAt)}</li>
                <li>
                  Phone {identity.phone && formatPhone(identity.phone)} {check(identity.phoneVerifiedAt)}
                </li>
              </ul>
            </div>
          )
        })}
      </div>
    </DocumentSection>
  )
}
