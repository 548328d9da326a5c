import type { Day } from '@/lib/calendar/day'
import { canChoose } from '@/lib/calendar/day-status'
import { monthGrid, monthLabel, monthOf, type Month } from '@/lib/calendar/grid'
import { WEEKDAY_NAMES } from '@/lib/calendar/names'
import { DayCell, type DayBehaviour } from './day-cell'

const WEEK = WEEKDAY_NAMES.length

interface MonthTableProps extends DayBehaviour {
  month: Month
  focusedDay: Day | null
  onTitleClick: () => void
}

export function MonthTable({ month, focusedDay, onTitleClick, ...behaviour }: MonthTableProps) {
  const cells = monthGrid(month)
  const weeks = Array.from({ length: cells.length / WEEK }, (_, row) =>
    cells.slice(row * WEEK, (row + 1) * WEEK),
  )
  const days = cells.filter((day) => monthOf(day) === month)
  // Each month keeps a tab stop of its own, because a narrow container hides the second.
  const tabStop =
    days.find((day) => day === focusedDay) ??
    days.find(behaviour.isSelected) ??
    days.find((day) => canChoose(day, behaviour.rules)) ??
    days[0]

  return (
    <>
      <button
        type="button"
        title="Back to this month"
        onClick={onTitleClick}
        className="mx-auto block h-touch rounded-control px-3 font-bold hover:bg-ink/6"
      >
        {monthLabel(month)}
      </button>
      <table
        role="grid"
        aria-label={monthLabel(month)}
        className="w-full table-fixed border-separate border-spacing-x-0 border-spacing-y-0.5"
      >
        <thead>
          <tr>
            {WEEKDAY_NAMES.map((name) => (
              <th key={name} scope="col" abbr={name} className="h-8 text-xs font-semibold text-muted">
                {name.slice(0, 2)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) =>
                monthOf(day) === month ? (
                  <DayCell key={day} day={day} tabStop={day === tabStop} {...behaviour} />
                ) : (
                  <td key={day} role="gridcell" className="p-0">
                    <div className="aspect-square max-w-touch" />
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
