import pg from 'pg'
import type { Log } from '../log'

/** A pool that outlives a restart of the server. */
export function createPool(settings: pg.PoolConfig, log: Log) {
  // Compiling a search takes longer than running it. The pool awaits this, though its types do not say so.
  const onConnect = (client: pg.ClientBase): unknown => client.query('set jit = off')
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
