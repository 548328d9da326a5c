import { addDays, todayIn } from '@/lib/calendar/day'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { startOfDayIn } from '@/server/platform/zoned-time'

/** No story starts earlier. */
export const HISTORY_DAYS = 180

const TIME_ZONE = 'Australia/Melbourne'

/** A moment of the past, counted from when the seed runs. */
export type When = (present: Date) => Date

export const dayFrom = (present: Date, days: number) => addDays(todayIn(TIME_ZONE, present), days)

/** The seed may run just after midnight, so today is never used, and yesterday only until 5 pm. */
export const onDay =
  (days: number, hour: number): When =>
  (present) =>
    addMs(startOfDayIn(dayFrom(present, days), TIME_ZONE), hour * HOUR_MS)

/** At most six, so that it follows everything of yesterday. */
export const hoursAgo =
  (hours: number): When =>
  (present) =>
    addMs(present, -hours * HOUR_MS)
