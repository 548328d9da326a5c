import { privateChannelOf } from '@/lib/api/realtime'
import { addMs, MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Config } from '../config/read-config'
import { handleJob } from '../jobs/job'
import { signalPusher } from './signal'

const TIMEOUT_MS = 10 * SECOND_MS

/** Events must not pile up through an outage. A page that missed some catches up when it is next looked at. */
const STALE_AFTER_MS = 10 * MINUTE_MS

export async function openPusher(account: NonNullable<Config['pusher']>) {
  const { default: Pusher } = await import('pusher')
  return new Pusher({ ...account, useTLS: true, timeout: TIMEOUT_MS })
}

export const pusherSignalling = handleJob(signalPusher, async ({ config, clock }, { signal, queuedAt }) => {
  if (!config.pusher) return
  const pusher = await openPusher(config.pusher)
  // Pusher knows members but not logins. Browsers whose login still lives connect again.
  if (signal.kind === 'close') return pusher.terminateUserConnections(String(signal.memberId))
  if (addMs(new Date(queuedAt), STALE_AFTER_MS) < clock.realNow()) return
  return pusher.trigger(privateChannelOf(signal.memberId), signal.event, signal.data)
})
