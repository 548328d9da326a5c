import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

type Rows<Row> = { rows: Row[] }

/** What the results of both drivers have in common. */
interface RowsResult extends PgQueryResultHKT {
  type: Rows<this['row']>
}

/**
 * The database, or a transaction on it. The embedded database has one connection, so inside
 * `db.transaction((tx) => …)` every query must go through `tx` or it waits for ever.
 */
export type Database = PgDatabase<RowsResult>

export interface Listener {
  onMessage: (payload: string) => void
  /** The connection was lost and is back. Whatever was sent meanwhile is gone. */
  onGap?: () => void
}

export interface Connection {
  db: Database
  /** Runs SQL that a library wrote, such as the job queue's. Without values it may hold several statements. */
  executeSql: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>
  migrate: (migrationsFolder: string) => Promise<void>
  /** Hears what any instance sends with `pg_notify`, once the sender's transaction commits. */
  listen: (channel: string, listener: Listener) => Promise<void>
  /** Runs work in one instance at a time. The default lock is for set-up, which must not be done twice. */
  exclusively: <Result>(work: () => Promise<Result>, lock?: string) => Promise<Result>
  close: () => Promise<void>
}
