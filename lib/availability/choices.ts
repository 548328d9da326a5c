import type { Day, DayRange } from '@/lib/calendar/day'
import type { CalendarRules, Restriction } from '@/lib/calendar/day-status'
import type { SelectMode } from '@/lib/calendar/selection'

/** The popup closes when a callback succeeds. When it fails, the popup stays and shows why. */
type Callback<Chosen> = (chosen: Chosen) => unknown

/** What the calendar popup asks for: one span of days. */
export interface DatesChoice {
  rules: CalendarRules
  title?: string
  description?: string
  range?: DayRange
  /** Why a span will not do, or null. Unless given, the rules of a rental. */
  problemWith?: (range: DayRange) => string | null
  callback: Callback<DayRange>
}

/** What the blocked-dates popup asks for. */
export interface BlockedDatesChoice {
  today: Day
  /** The owner's days away. They are blocked already, so they cannot be chosen. */
  holidayModeDays?: readonly Day[]
  /** Chosen when the popup opens. Single days can be taken off again; a span only adds to them. */
  blockedDays?: readonly Day[]
  restrictions?: readonly Restriction[]
  selectMode?: SelectMode
  callback: Callback<Day[]>
}
