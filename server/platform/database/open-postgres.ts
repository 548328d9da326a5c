import { drizzle } from 'drizzle-orm/node-postgres'
import { migrate } from 'drizzle-orm/node-postgres/migrator'
import pg from 'pg'
import { SECOND_MS } from '@/lib/durations'
import { errorCode } from '../error-code'
import type { Log } from '../log'
import { startupProblem } from '../startup-problem'
import type { Connection } from './database'

const CONNECT_TIMEOUT_MS = 10 * SECOND_MS
const SET_UP_LOCK = "hashtext('kitaroo set-up')"

export async function openPostgres(connectionString: string, log: Log): Promise<Connection> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS })
  // Without listeners a dropped connection, idle or in use, would end the process.
  pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection was lost'))
  pool.on('connect', (client) => client.on('error', () => undefined))

  try {
    await pool.query('select 1')
  } catch (error) {
    await pool.end()
    const reason = (error instanceof Error && error.message) || errorCode(error)
    throw startupProblem(`The PostgreSQL server in DATABASE_URL cannot be used (${reason}).`)
  }
  const db = drizzle(pool)

  return {
    db,
    async executeSql(text, values) {
      const results = [await pool.query(text, values)].flat()
      return { rows: results.flatMap((result): unknown[] => result.rows) }
    },
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    async exclusively(work) {
      const holder = await pool.connect()
      try {
        await holder.query(`select pg_advisory_lock(${SET_UP_LOCK})`)
        return await work()
      } finally {
        // Ending the connection frees its lock.
        holder.release(true)
      }
    },
    close: () => pool.end(),
  }
}
