import { drizzle } from 'drizzle-orm/node-postgres'
import { migrate } from 'drizzle-orm/node-postgres/migrator'
import pg from 'pg'
import { SECOND_MS } from '@/lib/calendar/durations'
import { errorCode } from '../error-code'
import type { Log } from '../log'
import { startupProblem } from '../startup-problem'
import { assertFit } from './assert-fit'
import { SERVER_KEEP_ALIVE } from './create-pool'
import type { Connection } from './database'
import { faultError } from './fault'
import { listenToPostgres } from './listen-to-postgres'
import { lockName } from './locks'
import { adviceOnTls, postgresAddress } from './postgres-address'
import { requestScope } from './request-scope'
import { SplitPool, type PoolLimits } from './split-pool'

const CONNECT_TIMEOUT_MS = 10 * SECOND_MS
/** Notices a server that vanished without closing its connections, as in a failover. */
const KEEP_ALIVE_MS = 10 * SECOND_MS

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

export async function openPostgres(url: string, limits: PoolLimits, log: Log): Promise<Connection> {
  const settings = {
    ...readAddress(url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  }
  const pool = new SplitPool(settings, limits, log)

  try {
    await pool.query('select 1')
  } catch (error) {
    await pool.end()
    throw unusable(error)
  }
  const db = drizzle(pool as unknown as pg.Pool)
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
      // Outside the pool, where it would keep a connection from the work that it guards.
      const holder = new pg.Client(settings).on('error', () => undefined)
      try {
        await holder
          .connect()
          .catch((error: unknown) => Promise.reject(faultError('KITAROO_DATABASE_AWAY', error)))
        await holder.query(SERVER_KEEP_ALIVE)
        await holder.query('select pg_advisory_lock(hashtext($1))', [lockName(lock)])
        return await requestScope.run(undefined, async () => await work())
      } finally {
        // Ending the connection frees its lock.
        await holder.end()
      }
    },
    close: () => listening.close().then(() => pool.end()),
  }
}
