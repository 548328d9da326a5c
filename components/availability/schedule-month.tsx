import clsx from 'clsx'
import { useEffect, useRef, type KeyboardEvent } from 'react'
import { dayForKey } from '@/components/ui/calendar/day-for-key'
import { Card } from '@/components/ui/card'
import { IconButton } from '@/components/ui/icon-button'
import type { Schedule } from '@/lib/availability/schedule'
import type { Day } from '@/lib/calendar/day'
import { addMonths, monthLabel, monthOf, weeksOf } from '@/lib/calendar/grid'
import { WEEKDAY_NAMES } from '@/lib/calendar/names'
import { SCHEDULE_STYLES } from './schedule-styles'
import { ScheduleWeek } from './schedule-week'

interface ScheduleMonthProps {
  schedule: Schedule
  /** It lies in another month while that month loads. */
  selectedDay: Day
  onSelect: (day: Day) => void
}

export function ScheduleMonth({ schedule, selectedDay, onSelect }: ScheduleMonthProps) {
  const { month, today } = schedule
  const weeks = useRef<HTMLDivElement>(null)
  const dayToFocus = useRef<Day | null>(null)

  useEffect(() => {
    const button = weeks.current?.querySelector<HTMLElement>(`[data-day="${dayToFocus.current}"]`)
    if (!button) return
    button.focus()
    dayToFocus.current = null
  }, [selectedDay, month])

  function moveByKey(event: KeyboardEvent) {
    const day = !event.altKey && !event.metaKey && dayForKey(event.key, selectedDay)
    if (!day) return
    event.preventDefault()
    if (monthOf(day) < monthOf(today) || day === selectedDay) return
    dayToFocus.current = day
    onSelect(day)
  }

  function turn(count: number) {
    const first = `${addMonths(monthOf(selectedDay), count)}-01`
    onSelect(first < today ? today : first)
  }

  return (
    <Card as="section" aria-label="Month" className="overflow-hidden p-0 select-none">
      <div className="flex items-center p-2 md:p-3">
        <h2 aria-live="polite" className="mr-auto">
          <button
            type="button"
            title="Back to this month"
            onClick={() => onSelect(today)}
            className="h-touch rounded-control px-3 text-subheading hover:bg-ink/6"
          >
            {monthLabel(month)}
          </button>
        </h2>
        <IconButton
          icon="arrow-left-01"
          label="Previous month"
          aria-disabled={month === monthOf(today)}
          onClick={() => turn(-1)}
        />
        <IconButton icon="arrow-right-01" label="Next month" onClick={() => turn(1)} />
      </div>
      <div aria-hidden className="grid grid-cols-7 pb-2 text-xs font-semibold text-muted">
        {WEEKDAY_NAMES.map((name) => (
          <span key={name} className="px-2 md:px-3">
            {name.slice(0, 3)}
          </span>
        ))}
      </div>
      <div
        ref={weeks}
        role="group"
        aria-label={`Days of ${monthLabel(month)}`}
        aria-busy={month !== monthOf(selectedDay)}
        onKeyDown={moveByKey}
        className="transition-opacity aria-busy:opacity-50"
      >
        {weeksOf(month).map((week) => (
          <ScheduleWeek key={week.start} {...{ week, schedule, selectedDay, onSelect }} />
        ))}
      </div>
      <ul aria-label="Key" className="flex flex-wrap gap-x-4 gap-y-2 border-t p-4 text-xs text-muted">
        {Object.entries(SCHEDULE_STYLES).map(([meaning, style]) => (
          <li key={meaning} className="flex items-center gap-1.5">
            <span className={clsx('size-3.5 rounded-sm ring-1 ring-ink/10', style)} />
            {meaning}
          </li>
        ))}
      </ul>
    </Card>
  )
}
