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
import { adviceOnTls, postgresAddress } from './postgres-address'

const CONNECT_TIMEOUT_MS = 10 * SECOND_MS
/** Notices a server that vanished without closing its connections, as in a failover. */
const KEEP_ALIVE_MS = 10 * SECOND_MS
/** A new connection has to read the schema and plan the prepared queries again. */
const IDLE_MS = 5 * MINUTE_MS

function unusable(error: unknown) {
  const reason = (error instanceof Error && error.message) || String(errorCode(error))
  const problem = `The PostgreSQL server in DATABASE_URL cannot be used (${reason}).`
  return startupProblem([problem, adviceOnTls(reason)].filter(Boolean).join(' '))
}

/** It reads the certificate files that the address names, and one may be missing. */
function readAddress(url: string) {
  try {
    return postgresAddress(url)
  } catch (error) {
    throw unusable(error)
  }
}

export async function openPostgres(url: string, poolSize: number, log: Log): Promise<Connection> {
  const settings = {
    ...readAddress(url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  }
  const pool = createPool({ ...settings, max: poolSize, idleTimeoutMillis: IDLE_MS }, log)

  try {
    await pool.query('select 1')
  } catch (error) {
    await pool.end()
    throw unusable(error)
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
