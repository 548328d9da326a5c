import { addDays, eachDay, type Day, type DayRange } from './day'
import { canChoose, type CalendarRules } from './day-status'

/** `end` is null between the first click and the second. */
export type RangeSelection = { start: Day; end: Day | null }

export type SelectionStyle = 'selected' | 'selected-start' | 'selected-middle' | 'selected-end'

/**
 * The first click picks a start, the second fills the span and the third starts again.
 * A span may cross a weekend but not a blocked day. A rejected click leaves the selection as it was.
 */
export function pickRangeDay(
  current: RangeSelection | null,
  day: Day,
  rules: CalendarRules,
): { selection: RangeSelection | null; rejected: boolean } {
  if (!canChoose(day, rules)) return { selection: current, rejected: true }
  if (current === null || current.end !== null)
    return { selection: { start: day, end: null }, rejected: false }

  const span = day < current.start ? { start: day, end: current.start } : { start: current.start, end: day }
  const rejected = eachDay(span).some((spanned) => rules.blocked.has(spanned))
  return { selection: rejected ? current : span, rejected }
}

/** Adds or removes one day, and answers in date order. */
export const toggleDay = (days: readonly Day[], day: Day): Day[] =>
  (days.includes(day) ? days.filter((other) => other !== day) : [...days, day]).sort()

/** Where a day sits in its run of selected days. */
export function selectionStyle(day: Day, isSelected: (day: Day) => boolean): SelectionStyle | null {
  if (!isSelected(day)) return null
  const continues = isSelected(addDays(day, 1))
  if (isSelected(addDays(day, -1))) return continues ? 'selected-middle' : 'selected-end'
  return continues ? 'selected-start' : 'selected'
}

/** `inline` picks one unbroken span. `particles` picks single days, each on or off. */
export type SelectMode = 'inline' | 'particles'

/** Until its second click, a selection is the one day that it starts on. */
export const rangeOf = ({ start, end }: RangeSelection): DayRange => ({ start, end: end ?? start })
