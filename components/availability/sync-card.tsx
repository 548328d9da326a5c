import { Badge } from '@/components/ui/badge'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import type { OwnerCalendar } from '@/lib/api/contracts/calendar'
import { noticeRoutes } from '@/lib/routes/notice-routes'

export function SyncCard({ sources }: { sources: OwnerCalendar['sources'] }) {
  return (
    <Card as="section" aria-label="Calendar sync">
      <h2 className="text-subheading">Calendar sync</h2>
      <p className="mt-1 text-sm text-muted">
        Block days from Google, Apple, Outlook or Airbnb, and see your bookings there.
      </p>
      <ul className="mt-3 space-y-2 empty:hidden">
        {sources.map(({ id, name, is_failing }) => (
          <li
            key={id}
            className="flex min-h-touch items-center justify-between gap-3 rounded-control bg-sunken px-3 text-sm font-medium"
          >
            <span className="truncate">{name}</span>
            {is_failing && <Badge tone="warning">Not updating</Badge>}
          </li>
        ))}
      </ul>
      <ButtonLink
        href={noticeRoutes.calendarSync}
        variant="secondary"
        icon="refresh"
        fullWidth
        className="mt-4"
      >
        Sync calendars
      </ButtonLink>
    </Card>
  )
}
