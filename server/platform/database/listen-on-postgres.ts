import pg from 'pg'
import { SECOND_MS } from '@/lib/durations'
import type { Log } from '../log'
import type { Listener } from './database'

const RETRY_MS = SECOND_MS
const HEARTBEAT_MS = 20 * SECOND_MS
const TIMEOUT_MS = 10 * SECOND_MS

/** Listens on a connection of its own, and replaces it whenever it breaks or stops answering. */
export async function listenOnPostgres(connectionString: string, log: Log, listener: Listener) {
  let current: pg.Client | undefined
  let timer: NodeJS.Timeout | undefined
  let isInterrupted = false

  function replace(client: pg.Client, error: unknown) {
    if (client !== current) return
    if (!isInterrupted) log.warn({ err: error }, 'the listening database connection was lost')
    isInterrupted = true
    void stop()
    timer = setTimeout(() => void connect(), RETRY_MS).unref()
  }

  async function connect() {
    const client = new pg.Client({
      connectionString,
      application_name: 'kitaroo listener',
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
    })
    const lose = (error: unknown) => replace(client, error)
    current = client
    client.on('error', lose).on('notification', ({ payload = '' }) => listener.onMessage(payload))
    try {
      await client.connect()
      await client.query(`listen ${client.escapeIdentifier(listener.channel)}`)
    } catch (error) {
      return lose(error)
    }
    if (client !== current) return
    timer = setInterval(() => void client.query('select 1').catch(lose), HEARTBEAT_MS).unref()
    if (isInterrupted) listener.onResume()
    isInterrupted = false
  }

  async function stop() {
    const client = current
    current = undefined
    clearTimeout(timer)
    await client?.end().catch(() => undefined)
  }

  await connect()
  return stop
}
