import { Switch } from '@/components/ui/fields/switch'
import { IconButton } from '@/components/ui/icon-button'
import { useChangeBlockedDays, useLoadBlockedDays } from '@/hooks/availability/use-owner-calendar'
import { useReportFailure } from '@/hooks/availability/use-report-failure'
import { useOpenPopup } from '@/hooks/ui/app-context'
import type { Schedule } from '@/lib/availability/schedule'
import { eachDay, type Day } from '@/lib/calendar/day'

interface ListingDayRowProps {
  listing: Schedule['listings'][number]
  day: Day
  schedule: Schedule
}

const except = (days: Day[], others: Day[]) => days.filter((day) => !others.includes(day))

export function ListingDayRow({ listing, day, schedule }: ListingDayRowProps) {
  const openPopup = useOpenPopup()
  const reportFailure = useReportFailure()
  const change = useChangeBlockedDays(listing.id)
  const load = useLoadBlockedDays(listing.id)
  // The switch answers at once, and goes back if the change is refused.
  const isBlocked = change.isPending ? !!change.variables.block?.includes(day) : listing.blocked.has(day)

  function toggle() {
    if (!change.isPending) change.mutate(isBlocked ? { free: [day] } : { block: [day] }, reportFailure)
  }

  const chooseDays = (before: Day[]) =>
    openPopup({
      name: 'blocked-dates',
      today: schedule.today,
      holidayModeDays: schedule.holidays.flatMap(eachDay),
      blockedDays: before,
      callback: (after) => change.mutateAsync({ block: except(after, before), free: except(before, after) }),
    })

  return (
    <li className="flex items-center gap-1 py-0.5">
      <IconButton
        icon="calendar-block-01"
        size="sm"
        title="Choose several days"
        label={`Blocked dates of ${listing.name}`}
        aria-busy={load.isPending}
        onClick={() => load.mutate(undefined, { ...reportFailure, onSuccess: chooseDays })}
      />
      <Switch
        className="min-w-0 flex-1"
        aria-label={`Block ${listing.name}`}
        label={<span className="line-clamp-2 font-medium wrap-anywhere">{listing.name}</span>}
        checked={isBlocked}
        onChange={toggle}
      />
    </li>
  )
}
