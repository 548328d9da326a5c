import type { ReactNode } from 'react'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import { formatPhone } from '@/lib/accounts/phone'
import type { Order } from '@/lib/api/contracts/orders'
import { formatTimeOfDay } from '@/lib/calendar/time-of-day'
import { handoverName, isForStudio } from '@/lib/orders/wording'

/** Whom to meet, where and when. Only the preferred times are known before the owner accepts. */
export function OrderContact({ order }: { order: Order }) {
  const { contact, preferences, role } = order
  const isStudio = isForStudio(order)
  const isYetToMeet = order.status === 'Accepted' || order.status === 'PickedUp'
  const address = contact?.pickup_address ?? (isYetToMeet && 'Not given, so agree on it by message')
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 text-sm empty:hidden">
      {contact && (
        <>
          <Detail term={role === 'owner' ? 'Renter' : 'Owner'}>{contact.full_name}</Detail>
          {contact.phone && (
            <Detail term="Phone">
              <a href={`tel:${contact.phone}`} className={TEXT_LINK_STYLE}>
                {formatPhone(contact.phone)}
              </a>
            </Detail>
          )}
          {address && (
            <Detail term={isStudio ? 'Address' : 'Pickup address'} className="max-sm:col-span-2">
              {address}
            </Detail>
          )}
          {contact.pickup_hours && (
            <Detail term={isStudio ? 'Hours' : 'Pickup hours'} className="max-sm:col-span-2">
              {contact.pickup_hours}
            </Detail>
          )}
        </>
      )}
      {preferences.pickup_time && (
        <Detail term={`Preferred ${handoverName(order, 'pickup')}`}>
          {formatTimeOfDay(preferences.pickup_time)}
        </Detail>
      )}
      {preferences.return_time && (
        <Detail term={`Preferred ${handoverName(order, 'return')}`}>
          {formatTimeOfDay(preferences.return_time)}
        </Detail>
      )}
    </dl>
  )
}

function Detail({ term, className, children }: { term: string; className?: string; children: ReactNode }) {
  return (
    <div className={className}>
      <dt className="text-xs text-muted">{term}</dt>
      <dd className="mt-0.5 font-medium wrap-anywhere">{children}</dd>
    </div>
  )
}
