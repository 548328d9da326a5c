'use client'

import { ButtonLink } from '@/components/ui/button-link'
import { Notice } from '@/components/ui/notice'
import { useCalendarSync } from '@/hooks/calendar-sync/use-calendar-sync'
import type { CalendarSync as Sync } from '@/lib/api/contracts/calendar-sync'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import { FeedCard } from './feed-card'
import { SourcesCard } from './sources-card'

export function CalendarSync({ initial }: { initial: Sync }) {
  const sync = useCalendarSync(initial)
  return (
    <div className="space-y-6">
      {sync.clash_count > 0 && (
        <Notice
          tone="warning"
          title={`${countOf(sync.clash_count, 'booking falls', 'bookings fall')} on blocked days`}
          action={
            <ButtonLink href={routes.calendar} variant="secondary" size="sm">
              Open your calendar
            </ButtonLink>
          }
        >
          Nothing has been cancelled.
        </Notice>
      )}
      {(sync.listings.length > 0 || sync.sources.length > 0) && <SourcesCard sync={sync} />}
      <FeedCard url={sync.feed_url} />
    </div>
  )
}
