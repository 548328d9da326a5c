import { sql } from 'drizzle-orm'
import type { RealtimeEvent, RealtimeEvents } from '@/lib/api/realtime'
import type { Database } from '../database/database'
import type { Runtime } from '../runtime'
import { SIGNAL_CHANNEL, signalPusher, type Signal } from './signal'

/** NOTIFY refuses 8,000 bytes, and Pusher 10 kB. */
const MOST_BYTES = 7900
const LOGINS_PER_SIGNAL = 500

/** PostgreSQL holds a notification back until its transaction commits, as the queue does a job. */
async function send({ config, clock, jobs }: Runtime, tx: Database, signal: Signal) {
  if (config.pusher) await jobs.enqueue(tx, signalPusher, { signal, queuedAt: clock.realNow().toISOString() })
  else await tx.execute(sql`select pg_notify(${SIGNAL_CHANNEL}, ${JSON.stringify(signal)})`)
}

/** Tells a member's open pages, on every instance, once `tx` commits. An event too large to send makes them refetch. */
export function broadcast<Event extends RealtimeEvent>(
  runtime: Runtime,
  tx: Database,
  memberId: number,
  event: Event,
  data: RealtimeEvents[Event],
) {
  const signal = { kind: 'event', memberId, event, data } as const
  const fits = Buffer.byteLength(JSON.stringify(signal)) <= MOST_BYTES
  return send(runtime, tx, fits ? signal : { ...signal, event: 'resync', data: {} })
}

/** Closes the sockets of these logins once `tx` commits. */
export async function closeSockets(runtime: Runtime, tx: Database, memberId: number, loginIds: number[]) {
  for (let from = 0; from < loginIds.length; from += LOGINS_PER_SIGNAL) {
    await send(runtime, tx, {
      kind: 'close',
      memberId,
      loginIds: loginIds.slice(from, from + LOGINS_PER_SIGNAL),
    })
  }
}
