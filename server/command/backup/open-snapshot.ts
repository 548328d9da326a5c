import { sql } from 'drizzle-orm'
import type { Database } from '../../platform/database/database'

/** Fixes how values are written as text, whatever the server's own habits. */
const TEXT_FORMS = sql`select set_config('DateStyle', 'ISO', true), set_config('IntervalStyle', 'postgres', true),
  set_config('extra_float_digits', '3', true)`

/** A read-only transaction that the caller ends, so that it need not stay open while files are copied. */
export function openSnapshot(db: Database) {
  let release: () => void
  const released = new Promise<void>((resolve) => (release = resolve))
  let ended: Promise<void>

  const tx = new Promise<Database>((resolve, reject) => {
    const hold = async (transaction: Database) => {
      await transaction.execute(TEXT_FORMS)
      resolve(transaction)
      await released
    }
    ended = db.transaction(hold, { isolationLevel: 'repeatable read', accessMode: 'read only' }).catch(reject)
  })
  return {
    tx,
    close() {
      release()
      return ended
    },
  }
}
