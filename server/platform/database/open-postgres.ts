import { drizzle } from 'drizzle-orm/node-postgres'
import { migrate } from 'drizzle-orm/node-postgres/migrator'
import { MINUTE_MS, SECOND_MS } from '@/lib/durations'
import { errorCode } from '../error-code'
import type { Log } from '../log'
import { startupProblem } from '../startup-problem'
import { assertFit } from './assert-fit'
import { createPool } from './create-pool'
import type { Connection } from './database'
import { listenToPostgres } from './listen-to-postgres'

const CONNECT_TIMEOUT_MS = 10 * SECOND_MS
/** Notices a server that vanished without closing its connections, as in a failover. */
const KEEP_ALIVE_MS = 10 * SECOND_MS
/** A new connection has to read the schema and plan the prepared queries again. */
const IDLE_MS = 5 * MINUTE_MS

export async function openPostgres(
  connectionString: string,
  poolSize: number,
  log: Log,
): Promise<Connection> {
  const settings = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  }
  const pool = createPool({ ...settings, max: poolSize, idleTimeoutMillis: IDLE_MS }, log)

  try {
    await pool.query('select 1')
  } catch (error) {
    await pool.end()
    const reason = (error instanceof Error && error.message) || errorCode(error)
    throw startupProblem(`The PostgreSQL server in DATABASE_URL cannot be used (${reason}).`)
  }
  const db = drizzle(pool)
  const listening = listenToPostgres(settings, log)

  return {
    db,
    async executeSql(text, values) {
      const results = [await pool.query(text, values)].flat()
      return { rows: results.flatMap((result): unknown[] => result.rows) }
    },
    migrate: (migrationsFolder) => assertFit(db).then(() => migrate(db, { migrationsFolder })),
    listen: (channel, listener) => listening.listen(channel, listener),
    async exclusively(work, lock = 'set-up') {
      const holder = await pool.connect()
      try {
        await holder.query('select pg_advisory_lock(hashtext($1))', [`kitaroo ${lock}`])
        return await work()
      } finally {
        // Ending the connection frees its lock.
        holder.release(true)
      }
    },
    close: () => listening.close().then(() => pool.end()),
  }
}
