import type { ReactNode } from 'react'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import type { Order } from '@/lib/api/contracts/orders'

export function OrderContact({
  contact,
  role,
}: {
  contact: NonNullable<Order['contact']>
  role: Order['role']
}) {
  return (
    <dl className="grid gap-x-8 gap-y-3 text-sm sm:grid-cols-[repeat(auto-fit,minmax(10rem,1fr))]">
      <Detail term={role === 'owner' ? 'Renter' : 'Owner'}>{contact.full_name}</Detail>
      {contact.phone && (
        <Detail term="Phone">
          <a href={`tel:${contact.phone}`} className={TEXT_LINK_STYLE}>
            {contact.phone}
          </a>
        </Detail>
      )}
      <Detail term="Pickup address">
        {contact.pickup_address ?? 'Not given, so agree on it by message'}
      </Detail>
      {contact.pickup_hours && <Detail term="Pickup hours">{contact.pickup_hours}</Detail>}
    </dl>
  )
}

function Detail({ term, children }: { term: string; children: ReactNode }) {
  return (
    <div>
      <dt className="text-xs text-muted">{term}</dt>
      <dd className="mt-0.5 font-medium wrap-anywhere">{children}</dd>
    </div>
  )
}
