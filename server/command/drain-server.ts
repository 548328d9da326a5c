import { once } from 'node:events'
import type { Server } from 'node:http'
import pTimeout from 'p-timeout'
import { SECOND_MS } from '@/lib/calendar/durations'

const DRAIN_MS = 10 * SECOND_MS
const CLOSE_IDLE_EVERY_MS = 50

/** Lets requests under way finish, but does not wait for ever on a connection that stays open. */
export async function drainServer(server: Server) {
  // Node closes only the connections that are idle now, and would keep the rest alive after their answers.
  const closeIdle = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS)
  await pTimeout(once(server.close(), 'close'), { milliseconds: DRAIN_MS, message: false })
  clearInterval(closeIdle)
}
