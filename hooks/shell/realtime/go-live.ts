import type { QueryClient } from '@tanstack/react-query'
import type { App } from '@/hooks/ui/app-context'
import { SECOND_MS } from '@/lib/calendar/durations'
import { followEvents } from './follow-events'
import { openChannel } from './open-channel'

/** A blip is mended before anyone needs to be told. */
const CUT_OFF_AFTER_MS = 5 * SECOND_MS
/** For a network or proxy that lets no WebSocket through. */
const CATCH_UP_EVERY_MS = 20 * SECOND_MS

/** Keeps the page up to date until `signal` aborts. */
export function goLive(app: App, queryClient: QueryClient, memberId: number, signal: AbortSignal) {
  if (signal.aborted) return
  const { events, catchUp, checkLogin } = followEvents(queryClient, app.stores)
  let outage: number | undefined

  function makeDo() {
    queryClient.setQueryData(['realtime-connection'], { isCutOff: true })
    if (document.visibilityState === 'visible') catchUp()
    outage = window.setTimeout(makeDo, CATCH_UP_EVERY_MS)
  }

  function onLost() {
    outage ??= window.setTimeout(makeDo, CUT_OFF_AFTER_MS)
  }

  function onSubscribed() {
    clearTimeout(outage)
    outage = undefined
    queryClient.setQueryData(['realtime-connection'], { isCutOff: false })
    catchUp()
  }

  onLost()
  const close = openChannel(app, memberId, { events, onSubscribed, onLost, onRefused: checkLogin })
  signal.addEventListener('abort', () => {
    close()
    clearTimeout(outage)
  })
}
