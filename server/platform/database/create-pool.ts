import pg from 'pg'
import type { Log } from '../log'

/** Notices a client that vanished within two minutes, and frees its locks. Linux alone takes over two hours. */
export const SERVER_KEEP_ALIVE =
  'set tcp_keepalives_idle = 60; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 6'

/** Compiling a search takes longer than running it. */
const NO_COMPILING = 'set jit = off'

/** A pool that outlives a restart of the server. Each new connection first runs `setUp`. */
export function createPool(settings: pg.PoolConfig, log: Log, setUp: string[] = []) {
  // The pool awaits this, though its types do not say so.
  const onConnect = (client: pg.ClientBase): unknown =>
    client.query([NO_COMPILING, SERVER_KEEP_ALIVE, ...setUp].join('; '))
  const pool = new pg.Pool({ ...settings, onConnect })
  const lent = new WeakSet<pg.PoolClient>()
  pool.on('acquire', (client) => lent.add(client))
  pool.on('release', (_, client) => lent.delete(client))

  // Without listeners a dropped connection, idle or in use, would end the process.
  pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection was lost'))
  pool.on('connect', (client) => {
    client.on('error', () => undefined)
    // Drizzle never returns a connection whose `begin` failed, so each restart would shrink the pool.
    client.once('end', () => {
      if (!lent.has(client)) return
      client.release(true)
      client.release = () => undefined
    })
  })
  return pool
}
