import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { BACKUP_LOCK, isLocked } from '@/server/platform/database/locks'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { renditionKey } from './present-photo'
import { photos } from './tables'

const WAIT_FOR_BACKUP_MS = 2 * SECOND_MS

const removeFiles = defineJob('remove-photo-files', z.object({ keys: z.array(z.string()) }))

export const photoFileRemoval = handleJob(removeFiles, async ({ db, jobs, storage }, { keys }) => {
  // Its snapshot may name these files. A backup can outlast a job, so this one hands on instead of waiting.
  if (await isLocked(db, BACKUP_LOCK)) {
    await sleep(WAIT_FOR_BACKUP_MS)
    return jobs.enqueue(db, removeFiles, { keys })
  }
  for (const key of keys) await storage.delete(key)
})

/** Starts the photos' time before a sweep again, and gives the ids of those that it found. */
export async function renewPhotos(db: Database, now: Date, condition?: SQL) {
  const rows = await db.update(photos).set({ renewedAt: now }).where(condition).returning({ id: photos.id })
  return rows.map(({ id }) => id)
}

/** From now on they are served only while something shows them. */
export async function markPhotosUsed(tx: Database, ids: readonly string[]) {
  await tx
    .update(photos)
    .set({ awaitsUse: false })
    .where(and(inArray(photos.id, ids), eq(photos.awaitsUse, true)))
}

/** For a draft in a browser, which the database knows nothing of. */
export async function renewOwnPhotos({ db, clock }: Runtime, uploaderId: number, ids: readonly string[]) {
  const isOwn = and(inArray(photos.id, ids), eq(photos.uploaderId, uploaderId))
  const kept = await renewPhotos(db, clock.now(), isOwn)
  return { missing: ids.filter((id) => !kept.includes(id.toLowerCase())) }
}

/** The files go in a job, so that they outlast a transaction that fails and a storage fault is retried. */
export async function discardFiles({ jobs }: Runtime, tx: Database, keys: string[]) {
  if (keys.length > 0) await jobs.enqueue(tx, removeFiles, { keys })
}

export async function discardPhotos(runtime: Runtime, tx: Database, condition?: SQL) {
  const gone = await tx.delete(photos).where(condition).returning({ id: photos.id, widths: photos.widths })
  const keys = gone.flatMap(({ id, widths }) => widths.map((width) => renditionKey(id, width)))
  await discardFiles(runtime, tx, keys)
}

/** Asks the database which columns refer to photos, so that a new feature's foreign key is all it takes. */
async function isUnused(tx: Database) {
  const { rows } = await tx.execute<{ relation: string; field: string }>(sql`
    select conrelid::regclass::text as relation, quote_ident(attname) as field
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid = 'photos'::regclass`)
  return rows.map(
    ({ relation, field }) =>
      sql`not exists (select from ${sql.raw(relation)} as use where use.${sql.raw(field)} = ${photos.id})`,
  )
}

export async function discardUnusedPhotos(runtime: Runtime, tx: Database, among: SQL) {
  await discardPhotos(runtime, tx, and(among, ...(await isUnused(tx))))
}
