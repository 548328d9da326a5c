import { sql } from 'drizzle-orm'
import type { Database } from './database'
import { onlyRow } from './rows'

/** Held from before a backup's snapshot until it has read its last file. */
export const BACKUP_LOCK = 'backup'

export const lockName = (lock: string) => `kitaroo ${lock}`

/** Whether any process is working `exclusively` under this lock. It does not wait. */
export async function isLocked(db: Database, lock: string) {
  const { rows } = await db.execute<{ isFree: boolean }>(
    sql`select pg_try_advisory_xact_lock_shared(hashtext(${lockName(lock)})) as "isFree"`,
  )
  return !onlyRow(rows).isFree
}
