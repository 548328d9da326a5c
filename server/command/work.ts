import { HOUR_MS } from '@/lib/calendar/durations'
import { requirePostgres, type Installation } from './installation'
import { openService } from './open-service'
import { stopOnSignals } from './stop-on-signals'

export async function work(installation: Installation) {
  requirePostgres(installation.config, 'A worker')
  const { runtime, startWorking, close } = await openService(installation)
  startWorking()
  stopOnSignals(runtime.log, close)
  // With no port open, nothing else would keep the process alive while the database is down.
  setInterval(() => undefined, HOUR_MS)
  return 'The worker is running.'
}
