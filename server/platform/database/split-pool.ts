import pg from 'pg'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Log } from '../log'
import { createPool } from './create-pool'
import { faultError, type DatabaseFault } from './fault'
import { requestScope } from './request-scope'

/** A new connection has to read the schema and plan the prepared queries again. */
const IDLE_MS = 5 * MINUTE_MS
/** Added to the time limit wherever we wait for PostgreSQL to apply it. */
const GRACE_MS = 5 * SECOND_MS

const FAULT_BY_SQL_STATE: Partial<Record<string, DatabaseFault>> = {
  '57014': 'KITAROO_QUERY_TOO_SLOW',
  // The server is shutting down, or one of its processes has crashed.
  '57P01': 'KITAROO_DATABASE_AWAY',
  '57P02': 'KITAROO_DATABASE_AWAY',
}

export interface PoolLimits {
  connections: number
  /** For each query of a request, its wait for locks included. */
  querySeconds: number
}

function raise(fault: DatabaseFault, cause: unknown): never {
  const request = requestScope.getStore()
  if (request) request.fault = fault
  throw faultError(fault, cause)
}

function explain(client: pg.Client, error: unknown): never {
  if (error instanceof pg.DatabaseError) {
    const fault = FAULT_BY_SQL_STATE[error.code ?? '']
    if (fault) raise(fault, error)
    throw error
  }
  // A value that cannot be sent. Whatever else the driver raises by itself is about the connection.
  if (error instanceof TypeError) throw error
  // One that merely fell silent may be inside a transaction, and must never be lent again.
  void client.end()
  raise('KITAROO_DATABASE_AWAY', error)
}

/**
 * Requests have two thirds of the connections and a time limit. Jobs and commands have the rest and no limit, so
 * neither side can starve the other. Drizzle takes it for a pool by the word in its name.
 */
export class SplitPool {
  readonly requests: pg.Pool
  readonly jobs: pg.Pool

  constructor(settings: pg.ClientConfig, { connections, querySeconds }: PoolLimits, log: Log) {
    const limitMs = querySeconds * SECOND_MS
    const forJobs = Math.ceil(connections / 3)
    const shared = { ...settings, idleTimeoutMillis: IDLE_MS }
    // A request can outwait those that have every connection, but not a server that says nothing.
    const patience = { connectionTimeoutMillis: limitMs + GRACE_MS, query_timeout: limitMs + GRACE_MS }
    this.requests = createPool({ ...shared, ...patience, max: connections - forJobs }, log, [
      `set statement_timeout = ${limitMs}`,
    ])
    this.jobs = createPool({ ...shared, max: forJobs }, log)
  }

  async connect() {
    const pool = requestScope.getStore() ? this.requests : this.jobs
    const client = await pool.connect().catch((error: unknown) => raise('KITAROO_DATABASE_AWAY', error))
    return {
      query: (query: string | pg.QueryConfig, values?: unknown[]) =>
        client.query(query, values).catch((error: unknown) => explain(client, error)),
      release: (isSpoilt = false) => client.release(isSpoilt),
    }
  }

  async query(query: string | pg.QueryConfig, values?: unknown[]) {
    const client = await this.connect()
    try {
      const result = await client.query(query, values)
      client.release()
      return result
    } catch (error) {
      // Several statements in one text can leave a transaction open.
      client.release(true)
      throw error
    }
  }

  async end() {
    await Promise.all([this.requests.end(), this.jobs.end()])
  }
}
