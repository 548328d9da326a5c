import { Notice } from '@/components/ui/notice'
import { countDays, fromWireDay } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'
import { runsOf } from '@/lib/calendar/runs'
import { zoneLabel } from '@/lib/calendar/zone-label'
import { countOf } from '@/lib/text/count-of'

interface BusyDaysProps {
  days: string[]
  timeZone: string
  isLink: boolean
}

export function BusyDays({ days, timeZone, isLink }: BusyDaysProps) {
  if (days.length === 0) {
    return (
      <Notice title="No busy days in the next two years">
        {isLink
          ? 'You can still link it, and days will be blocked as you add events.'
          : 'This file has nothing to block. Go back to choose another.'}
      </Notice>
    )
  }
  return (
    <div>
      <p className="font-semibold">{countOf(days.length, 'busy day')} in the next two years</p>
      <p className="text-sm text-muted">Any event blocks its whole day, in {zoneLabel(timeZone)}.</p>
      <ul
        aria-label="Busy days"
        tabIndex={0}
        className="mt-3 max-h-47 divide-y overflow-y-auto rounded-control border text-sm"
      >
        {runsOf(days.map(fromWireDay)).map((run) => (
          <li key={run.start} className="flex justify-between gap-3 px-4 py-2.5">
            {formatDayRange(run)}
            <span className="shrink-0 text-muted">{countOf(countDays(run), 'day')}</span>
          </li>
        ))}
      </ul>
    </div>
  )
}
