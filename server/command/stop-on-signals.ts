import pTimeout from 'p-timeout'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Log } from '../platform/log'

/** Inside the half minute that most supervisors allow. A job that is cut off is run again. */
const LONGEST_STOP_MS = 25 * SECOND_MS

export function stopOnSignals(log: Log, stop: () => Promise<void>) {
  async function stopAndExit() {
    try {
      await pTimeout(stop(), { milliseconds: LONGEST_STOP_MS, message: 'Work was still under way.' })
      process.exit(0)
    } catch (error) {
      log.error({ err: error }, 'the process did not stop cleanly')
      process.exit(1)
    }
  }

  let stopping: Promise<void> | undefined
  // A terminal's Ctrl-C reaches this process twice, once directly and once through npm.
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => void (stopping ??= stopAndExit()))
}
