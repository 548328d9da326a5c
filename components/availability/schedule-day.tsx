import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { planOfDay, type Schedule } from '@/lib/availability/schedule'
import { weekdayOf, type Day } from '@/lib/calendar/day'
import { formatDayLong } from '@/lib/calendar/format-day'
import { countOf } from '@/lib/text/count-of'
import { SCHEDULE_STYLES } from './schedule-styles'

interface ScheduleDayProps {
  day: Day
  schedule: Schedule
  isSelected: boolean
  /** The bookings for which the day has no room. */
  hiddenCount: number
  onSelect: (day: Day) => void
}

export function ScheduleDay({ day, schedule, isSelected, hiddenCount, onSelect }: ScheduleDayProps) {
  const { isAway, blockedCount, busyIn, bookings } = planOfDay(schedule, day)
  const sourceNames = busyIn.map(({ name }) => name).join(', ')
  const isToday = day === schedule.today
  const facts = [
    formatDayLong(day),
    bookings.length > 0 && countOf(bookings.length, 'booking'),
    blockedCount > 0 && `${countOf(blockedCount, 'listing')} blocked`,
    sourceNames && `busy in ${sourceNames}`,
    isAway && 'away',
  ]

  return (
    <button
      type="button"
      data-day={day}
      tabIndex={isSelected ? 0 : -1}
      aria-label={facts.filter(Boolean).join(', ')}
      aria-pressed={isSelected}
      aria-current={isToday ? 'date' : undefined}
      onClick={() => onSelect(day)}
      style={{ gridColumn: weekdayOf(day) + 1 }}
      className={clsx(
        'row-span-full flex min-w-0 flex-col items-start justify-between p-1 text-xs font-medium text-muted -outline-offset-4 ring-inset md:p-1.5',
        weekdayOf(day) < 6 && 'border-r',
        weekdayOf(day) > 0 && day.endsWith('-01') && 'border-l',
        isSelected ? 'ring-2 ring-ink' : 'ring-ink/30 hover:ring-1',
        isAway && SCHEDULE_STYLES.Away,
        (blockedCount > 0 || busyIn.length > 0) && SCHEDULE_STYLES.Blocked,
      )}
    >
      <span className="flex w-full items-center justify-between">
        <span
          className={clsx(
            'grid size-6 shrink-0 place-items-center rounded-full text-sm',
            isToday && 'bg-ink font-bold text-white',
            day > schedule.today && 'font-semibold text-ink',
          )}
        >
          {Number(day.slice(8))}
        </span>
        {isAway && <Icon name="beach" className="size-3.5 text-info md:size-4" />}
        {!isAway && sourceNames && <Icon name="link-square-02" className="size-3.5 md:size-4" />}
      </span>
      <span className="flex w-full justify-between gap-1 px-0.5 leading-none">
        <span className="truncate leading-tight text-ink-soft max-md:hidden">
          {[sourceNames, blockedCount > 0 && `${blockedCount} blocked`].filter(Boolean).join(', ')}
        </span>
        {hiddenCount > 0 && <span className="font-bold text-ink">+{hiddenCount}</span>}
      </span>
    </button>
  )
}
