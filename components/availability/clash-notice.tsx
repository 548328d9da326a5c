import { Notice } from '@/components/ui/notice'
import type { ScheduledBooking } from '@/lib/availability/schedule'
import { countOf } from '@/lib/text/count-of'
import { BookingLink } from './booking-link'

export function ClashNotice({ clashes }: { clashes: ScheduledBooking[] }) {
  if (clashes.length === 0) return null
  return (
    <Notice
      tone="warning"
      title={`${countOf(clashes.length, 'booking falls', 'bookings fall')} on days that you are away or have blocked`}
    >
      <p>Nothing has been cancelled. Open a booking to message the renter, or to decline or cancel it.</p>
      <ul aria-label="Clashes" className="mt-3 grid grid-cols-1 gap-2 md:grid-cols-2">
        {clashes.map((booking) => (
          <li key={booking.order_id}>
            <BookingLink booking={booking} />
          </li>
        ))}
      </ul>
    </Notice>
  )
}
