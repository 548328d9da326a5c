import { join } from 'node:path'
import pLimit from 'p-limit'
import { CALENDAR_SYNC, OWN_EVENT_SUFFIX } from '@/lib/calendar-sync/sync'
import type { Day, DayRange } from '@/lib/calendar/day'
import { decodeText } from '@/server/platform/decode-text'
import { runInWorker } from '@/server/platform/run-in-worker'

const MOST_HEAP_MEGABYTES = 256
const TOO_COMPLEX = { problem: 'The calendar has too many events or repeats for us to read' }
const inTurn = pLimit(2)

export type CalendarWindow = DayRange & { timeZone: string }

/** A problem is in words for the calendar's owner, without a full stop. */
export type Reading = { days: Day[] } | { problem: string }

/** Some repeat rules never yield a date, and the search for one never ends. So each file gets a thread that can be stopped. */
export const findBusyDays = (
  packageRoot: string,
  bytes: Uint8Array,
  window: CalendarWindow,
  longestMs: number = CALENDAR_SYNC.readMs,
) =>
  inTurn(async (): Promise<Reading> => {
    const reading = await runInWorker<Reading>(
      join(packageRoot, 'server/calendar-sync/reader/worker.mjs'),
      { text: decodeText(bytes), ...window, ownSuffix: OWN_EVENT_SUFFIX },
      { longestMs, mostHeapMegabytes: MOST_HEAP_MEGABYTES },
    )
    return reading ?? TOO_COMPLEX
  })
