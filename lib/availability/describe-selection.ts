import { formatDay, formatDayRange } from '@/lib/calendar/format-day'
import { rangeOf, type RangeSelection } from '@/lib/calendar/selection'

/** What is chosen so far, and what to do next. */
export function describeSelection(selection: RangeSelection | null) {
  if (selection === null) return 'Choose the first day.'
  if (selection.end === null) return `From ${formatDay(selection.start)}. Now choose the last day.`
  return formatDayRange(rangeOf(selection))
}
