import { join } from 'node:path'
import type { Day, DayRange } from '@/lib/calendar/day'
import { CALENDAR_SYNC, OWN_EVENT_SUFFIX } from '@/lib/calendar/sync'
import { errorCode } from '@/server/platform/error-code'
import { takeTurns } from '@/server/platform/take-turns'

// Next's bundler rewrites an imported `Worker` to look for its script inside the bundle.
const threads = process.getBuiltinModule('node:worker_threads')

const TOO_COMPLEX = { problem: 'The calendar has too many events or repeats for us to read' }
const inTurn = takeTurns(2)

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
  inTurn(() => {
    const worker = new threads.Worker(join(packageRoot, 'server/calendar-sync/reader/worker.mjs'), {
      workerData: { bytes, ...window, ownSuffix: OWN_EVENT_SUFFIX },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    })
    const timer = setTimeout(() => void worker.terminate(), longestMs)

    return new Promise<Reading>((resolve, reject) => {
      worker.once('message', resolve)
      worker.once('error', (error) =>
        errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve(TOO_COMPLEX) : reject(error),
      )
      worker.once('exit', () => resolve(TOO_COMPLEX))
    }).finally(() => clearTimeout(timer))
  })
