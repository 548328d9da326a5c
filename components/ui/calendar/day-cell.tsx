import clsx from 'clsx'
import type { Day } from '@/lib/calendar/day'
import { canChoose, dayStatus, type CalendarRules, type DayStatus } from '@/lib/calendar/day-status'
import { formatDayLong } from '@/lib/calendar/format-day'
import { selectionStyle, type SelectionStyle } from '@/lib/calendar/selection'

const STATUS_STYLES: Record<DayStatus, string> = {
  over: 'text-ink/30',
  weekend: 'text-ink/40',
  blocked: 'text-ink/40 line-through',
  today: 'font-bold text-accent underline decoration-2 underline-offset-6',
  week: 'font-medium',
}

/** The tint that joins a run of days, which starts and ends under the middle of a circle. */
const BAND_STYLES: Record<SelectionStyle, string> = {
  selected: '',
  'selected-start': 'bg-linear-to-r from-transparent from-50% to-accent-soft to-50%',
  'selected-middle': 'bg-accent-soft first:rounded-l-lg last:rounded-r-lg',
  'selected-end': 'bg-linear-to-l from-transparent from-50% to-accent-soft to-50%',
}

export interface DayBehaviour {
  rules: CalendarRules
  isSelected: (day: Day) => boolean
  /** Also called for a day that cannot be chosen, so that the calendar can say why. */
  onPick: (day: Day) => void
  /** The days that picking the day being pointed at would select. */
  isPreviewed?: (day: Day) => boolean
  /** Follows both the pointer and the keyboard's focus. */
  onPoint?: (day: Day | null) => void
}

interface DayCellProps extends DayBehaviour {
  day: Day
  tabStop: boolean
}

export function DayCell({ day, tabStop, rules, isSelected, onPick, isPreviewed, onPoint }: DayCellProps) {
  const selected = selectionStyle(day, isSelected)
  const band = (isPreviewed && selectionStyle(day, isPreviewed)) ?? selected
  const filled = selected !== null && selected !== 'selected-middle'
  const available = canChoose(day, rules)

  return (
    <td role="gridcell" className={clsx('p-0', band && BAND_STYLES[band])}>
      <button
        type="button"
        data-day={day}
        tabIndex={tabStop ? 0 : -1}
        aria-label={formatDayLong(day)}
        aria-pressed={selected !== null}
        aria-disabled={!available}
        aria-current={day === rules.today ? 'date' : undefined}
        onClick={() => onPick(day)}
        onPointerEnter={() => onPoint?.(day)}
        onPointerLeave={() => onPoint?.(null)}
        onFocus={() => onPoint?.(day)}
        onBlur={() => onPoint?.(null)}
        className={clsx(
          'relative mx-auto block aspect-square w-full max-w-touch rounded-full border border-transparent text-sm focus-visible:z-1',
          filled ? 'bg-accent font-bold text-white' : STATUS_STYLES[dayStatus(day, rules)],
          !filled && band && 'bg-accent-soft',
          available ? 'hover:border-accent' : 'cursor-default',
        )}
      >
        {Number(day.slice(8))}
      </button>
    </td>
  )
}
