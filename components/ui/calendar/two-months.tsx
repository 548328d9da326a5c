import { useRef, useState, type KeyboardEvent } from 'react'
import { flushSync } from 'react-dom'
import type { Day } from '@/lib/calendar/day'
import { addMonths, monthLabel, monthOf } from '@/lib/calendar/grid'
import { IconButton } from '../icon-button'
import type { DayBehaviour } from './day-cell'
import { dayForKey } from './day-for-key'
import { MonthTable } from './month-table'

interface TwoMonthsProps extends DayBehaviour {
  /** A day in the month to open at. */
  openAt?: Day
}

export function TwoMonths({ openAt, ...behaviour }: TwoMonthsProps) {
  const { today } = behaviour.rules
  const currentMonth = monthOf(today)
  const [wantedMonth, setMonth] = useState(monthOf(openAt ?? today))
  const [focusedDay, setFocusedDay] = useState<Day | null>(null)
  const secondMonthBox = useRef<HTMLDivElement>(null)
  const month = wantedMonth < currentMonth ? currentMonth : wantedMonth

  function turnTo(day: Day) {
    const box = secondMonthBox.current
    const laterMonthsShown = box && getComputedStyle(box).display !== 'none' ? 1 : 0
    const target = monthOf(day)
    if (target < month) setMonth(target)
    else if (target > addMonths(month, laterMonthsShown)) setMonth(addMonths(target, -laterMonthsShown))
  }

  function moveFocus(event: KeyboardEvent<HTMLElement>) {
    const from = event.target instanceof HTMLElement && event.target.dataset.day
    const to = from && !event.altKey && !event.metaKey && dayForKey(event.key, from)
    if (!to) return
    event.preventDefault()
    if (monthOf(to) < currentMonth) return
    // The day's button may not exist until its month has rendered.
    flushSync(() => {
      turnTo(to)
      setFocusedDay(to)
    })
    event.currentTarget.querySelector<HTMLElement>(`[data-day="${to}"]`)?.focus()
  }

  const table = { ...behaviour, focusedDay, onTitleClick: () => setMonth(currentMonth) }

  return (
    <div className="@container relative w-full select-none" onKeyDown={moveFocus}>
      <IconButton
        icon="arrow-left-01"
        label="Previous month"
        aria-disabled={month === currentMonth}
        onClick={() => setMonth(addMonths(month, -1))}
        className="absolute top-0 left-0"
      />
      <IconButton
        icon="arrow-right-01"
        label="Next month"
        onClick={() => setMonth(addMonths(month, 1))}
        className="absolute top-0 right-0"
      />
      <span aria-live="polite" className="sr-only">
        Showing {monthLabel(month)}
      </span>
      <div className="grid gap-8 @xl:grid-cols-2">
        <div>
          <MonthTable month={month} {...table} />
        </div>
        <div ref={secondMonthBox} className="hidden @xl:block">
          <MonthTable month={addMonths(month, 1)} {...table} />
        </div>
      </div>
    </div>
  )
}
