import { addDays, todayIn } from '@/lib/calendar/day'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { wallClockIn } from '@/lib/calendar/wall-clock'
import { endOfDayIn } from '@/server/platform/zoned-time'

const EVENING_HOUR = 21
const MORNING_HOUR = 8

/** When the night that `now` falls in ends, or null by day. */
export function endOfQuietHours(now: Date, timeZone: string): Date | null {
  const hour = wallClockIn(timeZone, now).getUTCHours()
  if (hour >= MORNING_HOUR && hour < EVENING_HOUR) return null
  const day = addDays(todayIn(timeZone, now), hour < MORNING_HOUR ? 0 : 1)
  // Counted back from midnight, it never crosses a change of daylight saving.
  return addMs(endOfDayIn(day, timeZone), (MORNING_HOUR - 24) * HOUR_MS)
}
