import Echo from 'laravel-echo'
import Pusher from 'pusher-js'
import type { App } from '@/hooks/ui/app-context'
import { BUILT_IN_KEY, channelOf, type RealtimeEvents } from '@/lib/api/realtime'
import { SECOND_MS } from '@/lib/calendar/durations'

const FIRST_RETRY_MS = SECOND_MS
const LONGEST_RETRY_MS = 30 * SECOND_MS

export type EventHandlers = { [Event in keyof RealtimeEvents]: (data: RealtimeEvents[Event]) => void }

interface Listener {
  events: EventHandlers
  onSubscribed: () => void
  onLost: () => void
  /** The server has sent this browser away, most likely because its login has ended. */
  onRefused: () => void
}

function addressOf({ settings: { pusher, apiBaseUrl } }: App) {
  if (pusher) return { ...pusher, forceTLS: true }
  const { protocol, hostname, port } = new URL(apiBaseUrl || location.origin)
  const forceTLS = protocol === 'https:'
  const wsPort = Number(port) || (forceTLS ? 443 : 80)
  // The client insists on a cluster even when it is given a host.
  return { key: BUILT_IN_KEY, cluster: 'ap4', wsHost: hostname, wsPort, wssPort: wsPort, forceTLS }
}

function createEcho(app: App) {
  // These calls go around the API client, so a refusal does not reach its logout interceptor.
  const authorisedAt = (path: string) => ({
    transport: 'ajax' as const,
    endpoint: `${app.connection.baseUrl}/api/broadcasting/${path}`,
    headersProvider: () => ({ authorization: `Bearer ${app.cookies.token() ?? ''}` }),
  })
  const { key, ...address } = addressOf(app)
  const client = new Pusher(key, {
    ...address,
    enabledTransports: ['ws'],
    channelAuthorization: authorisedAt('auth'),
    userAuthentication: authorisedAt('user-auth'),
  })
  if (app.settings.pusher) client.signin()
  return {
    client,
    echo: new Echo({ broadcaster: 'pusher', client, namespace: false, withoutInterceptors: true }),
  }
}

/** Keeps the member's private channel open until the function that it gives is called. */
export function openChannel(app: App, memberId: number, listener: Listener) {
  const { client, echo } = createEcho(app)
  let retryMs = FIRST_RETRY_MS
  let retry: number | undefined

  // pusher-js mends a broken connection, but gives up after a refusal or a failed authorisation.
  function connectLater() {
    listener.onRefused()
    clearTimeout(retry)
    retry = window.setTimeout(() => client.connect(), retryMs)
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS)
  }

  const channel = echo.private(channelOf(memberId))
  for (const [event, handle] of Object.entries(listener.events)) channel.listen(event, handle)
  channel.error(() => client.disconnect())
  channel.subscribed(() => {
    retryMs = FIRST_RETRY_MS
    listener.onSubscribed()
  })
  client.connection.bind('state_change', ({ current }: { current: string }) => {
    if (current !== 'connected') listener.onLost()
    if (current === 'disconnected') connectLater()
  })

  return () => {
    client.connection.unbind('state_change')
    clearTimeout(retry)
    echo.disconnect()
  }
}
