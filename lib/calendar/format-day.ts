import { todayIn, weekdayOf, type Day, type DayRange } from './day'
import { monthName, WEEKDAY_NAMES, yearOf } from './names'
import { wallClockIn } from './wall-clock'

const abbreviate = (name: string) => name.slice(0, 3)
const weekdayName = (day: Day) => WEEKDAY_NAMES[weekdayOf(day)] ?? ''
const dayOfMonth = (day: Day) => Number(day.slice(8))

/** "10 Mar" */
export const formatDayAndMonth = (day: Day) => `${dayOfMonth(day)} ${abbreviate(monthName(day))}`

/** "Wed 10 Mar" */
export const formatWithoutYear = (day: Day) => `${abbreviate(weekdayName(day))} ${formatDayAndMonth(day)}`

/** "Wed 10 Mar 2027" */
export const formatDay = (day: Day) => `${formatWithoutYear(day)} ${yearOf(day)}`

/** "Wednesday 10 March 2027" */
export const formatDayLong = (day: Day) =>
  `${weekdayName(day)} ${dayOfMonth(day)} ${monthName(day)} ${yearOf(day)}`

/** "Mon 8 Mar – Wed 10 Mar 2027" */
export function formatDayRange({ start, end }: DayRange) {
  if (start === end) return formatDay(start)
  const from = yearOf(start) === yearOf(end) ? formatWithoutYear(start) : formatDay(start)
  return `${from} – ${formatDay(end)}`
}

/** "3:05 pm" */
export function formatTime(instant: Date | string, timeZone: string) {
  const clock = wallClockIn(timeZone, new Date(instant))
  const hour = clock.getUTCHours()
  const minute = String(clock.getUTCMinutes()).padStart(2, '0')
  return `${hour % 12 || 12}:${minute} ${hour < 12 ? 'am' : 'pm'}`
}

/** "Wed 10 Mar 2027, 3:05 pm" */
export const formatInstant = (instant: Date | string, timeZone: string) =>
  `${formatDay(todayIn(timeZone, new Date(instant)))}, ${formatTime(instant, timeZone)}`
