import pg from 'pg'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Log } from '../log'
import type { Listener } from './database'

const RECONNECT_MS = SECOND_MS

/** One connection, outside the pool, hears every channel. It is made again whenever it is lost. */
export function listenToPostgres(settings: pg.ClientConfig, log: Log) {
  const listeners: ({ channel: string } & Listener)[] = []
  let connecting: Promise<pg.Client> | undefined
  let retry: NodeJS.Timeout | undefined
  let isClosed = false

  const subscribe = (client: pg.Client, channel: string) =>
    client.query(`listen ${client.escapeIdentifier(channel)}`)

  async function connect() {
    const client = new pg.Client(settings)
    client.on('error', (error) => log.warn({ err: error }, 'the listening database connection was lost'))
    client.on('notification', ({ channel, payload = '' }) => {
      for (const listener of listeners) if (listener.channel === channel) listener.onMessage(payload)
    })
    client.once('end', reconnectSoon)
    await client.connect()
    return client
  }

  async function reconnect() {
    const client = await (connecting = connect())
    for (const { channel } of listeners) await subscribe(client, channel)
    for (const { onGap } of listeners) onGap?.()
  }

  function reconnectSoon() {
    clearTimeout(retry)
    // A failed attempt ends its connection, which asks for the next.
    if (!isClosed) retry = setTimeout(() => void reconnect().catch(() => undefined), RECONNECT_MS).unref()
  }

  return {
    async listen(channel: string, listener: Listener) {
      listeners.push({ channel, ...listener })
      await subscribe(await (connecting ??= connect()), channel)
    },
    async close() {
      isClosed = true
      clearTimeout(retry)
      await connecting?.then((client) => client.end()).catch(() => undefined)
    },
  }
}
