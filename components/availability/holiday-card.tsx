import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { IconButton } from '@/components/ui/icon-button'
import { useChangeHoliday } from '@/hooks/availability/use-owner-calendar'
import { useReportFailure } from '@/hooks/availability/use-report-failure'
import { useOpenPopup } from '@/hooks/ui/app-context'
import { blockedSpanProblem } from '@/lib/availability/blocking'
import type { Schedule } from '@/lib/availability/schedule'
import { formatDayRange } from '@/lib/calendar/format-day'

export function HolidayCard({ schedule: { today, holidays } }: { schedule: Schedule }) {
  const openPopup = useOpenPopup()
  const change = useChangeHoliday()
  const reportFailure = useReportFailure()

  const chooseDays = () =>
    openPopup({
      name: 'calendar',
      title: 'When are you away?',
      description: 'Nobody can book any of your listings on these days. Bookings that you already have stay.',
      rules: { today, blocked: new Set(), restrictions: [] },
      problemWith: (range) => blockedSpanProblem(range, today),
      callback: (range) => change.mutateAsync({ range, isAway: true }),
    })

  return (
    <Card as="section" aria-label="Holiday mode">
      <h2 className="text-subheading">Holiday mode</h2>
      <p className="mt-1 text-sm text-muted">Days away block all your listings, even those you add later.</p>
      <ul className="mt-3 space-y-2 empty:hidden">
        {holidays.map((range) => (
          <li
            key={range.start}
            className="flex items-center justify-between rounded-control bg-info-soft py-1 pr-1 pl-3 text-sm font-medium"
          >
            {formatDayRange(range)}
            <IconButton
              icon="delete-02"
              size="sm"
              label={`Remove ${formatDayRange(range)}`}
              disabled={change.isPending}
              onClick={() => change.mutate({ range, isAway: false }, reportFailure)}
            />
          </li>
        ))}
      </ul>
      <Button variant="secondary" icon="beach" fullWidth className="mt-4" onClick={chooseDays}>
        Add days away
      </Button>
    </Card>
  )
}
