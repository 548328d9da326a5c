import { StatusBadge } from '@/components/orders/status-badge'
import { AppLink } from '@/components/ui/app-link'
import { Badge } from '@/components/ui/badge'
import type { ScheduledBooking } from '@/lib/availability/schedule'
import { wireRange } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'
import { routes } from '@/lib/routes/routes'

export const listingNames = ({ listings }: ScheduledBooking) => listings.map(({ name }) => name).join(', ')

export function BookingLink({ booking }: { booking: ScheduledBooking }) {
  return (
    <AppLink
      href={routes.lending(booking.order_id)}
      className="block rounded-control border bg-surface p-3 text-sm hover:border-ink/40"
    >
      <span className="flex items-center justify-between gap-3">
        <span className="truncate font-semibold text-ink">{listingNames(booking)}</span>
        {booking.is_overdue ? <Badge tone="danger">Overdue</Badge> : <StatusBadge status={booking.status} />}
      </span>
      <span className="mt-1 block truncate text-ink-soft">{booking.renter}</span>{' '}
      <span className="block text-muted">{formatDayRange(wireRange(booking))}</span>
    </AppLink>
  )
}
