import { sql } from 'drizzle-orm'
import type { Clock } from './clock'
import type { Connection, Database } from './database/database'

const CHANNEL = 'kitaroo_memo'

export interface Memo {
  /**
   * Keeps an answer for a while, in this process. Never for prices or availability, which must be current.
   * Asked for in the second half of its life, it is renewed in the background, so a busy site never waits for it.
   */
  <Value>(key: string, lifetimeMs: number, load: () => Promise<Value>): Promise<Value>
  /** Drops what every instance keeps under `key`, once `tx` commits. */
  forget(tx: Database, key: string): Promise<void>
}

interface Kept {
  value: Promise<unknown>
  loadedAt: number
  isRenewing?: boolean
}

/** Keys come from code, not from requests, so the map stays small. */
export async function openMemo(connection: Connection, clock: Clock): Promise<Memo> {
  const kept = new Map<string, Kept>()
  await connection.listen(CHANNEL, { onMessage: (key) => void kept.delete(key), onGap: () => kept.clear() })

  function renew(key: string, old: Kept, fresh: Kept) {
    old.isRenewing = true
    // It may have been forgotten meanwhile. After a failure, the old answer serves out its life.
    fresh.value.then(
      () => kept.get(key) === old && kept.set(key, fresh),
      () => undefined,
    )
  }

  function remember<Value>(key: string, lifetimeMs: number, load: () => Promise<Value>) {
    const now = clock.realNow().getTime()
    const known = kept.get(key)
    if (known && now < known.loadedAt + lifetimeMs) {
      const isDue = !known.isRenewing && now > known.loadedAt + lifetimeMs / 2
      if (isDue) renew(key, known, { value: load(), loadedAt: now })
      return known.value as Promise<Value>
    }

    const value = load()
    kept.set(key, { value, loadedAt: now })
    value.catch(() => kept.delete(key))
    return value
  }

  async function forget(tx: Database, key: string) {
    await tx.execute(sql`select pg_notify(${CHANNEL}, ${key})`)
    // The editor's next request may beat the notice back to this process.
    kept.delete(key)
  }

  return Object.assign(remember, { forget })
}
