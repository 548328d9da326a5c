import { inArray, lte } from 'drizzle-orm'
import pTimeout from 'p-timeout'
import { addMs, HOUR_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { earliestDue } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { storageError } from '@/server/platform/storage/fault'
import { discardFiles } from './keep-photos'
import { unclaimedFiles } from './tables'

/** Far longer than a write can take, including one that a store finishes after we gave up on it. */
const UNCLAIMED_MS = HOUR_MS
const TIDYING_MS = 5 * SECOND_MS

interface NewFile {
  key: string
  bytes: Uint8Array
}

/** Writes all or none. What cannot be deleted here is left to the sweep. */
async function writeFiles({ storage }: Runtime, files: NewFile[]) {
  const writes = await Promise.allSettled(files.map(({ key, bytes }) => storage.put(key, bytes)))
  const failed = writes.find((write) => write.status === 'rejected')
  if (!failed) return

  await Promise.allSettled(
    files.map(({ key }) => pTimeout(storage.delete(key), { milliseconds: TIDYING_MS })),
  )
  throw storageError(failed.reason)
}

/**
 * The only way to store a member's file. `claim` writes the row that names the files. They are listed as unclaimed
 * from before the first byte until that row commits, so the sweep finds them wherever the process stops.
 */
export async function storeFiles<Result>(
  runtime: Runtime,
  files: NewFile[],
  claim: (tx: Database) => Promise<Result>,
) {
  const { db, clock } = runtime
  const keys = files.map(({ key }) => key)
  const list = () =>
    db
      .insert(unclaimedFiles)
      .values(keys.map((key) => ({ key, dueAt: addMs(clock.now(), UNCLAIMED_MS) })))
      .onConflictDoNothing()

  await list()
  await writeFiles(runtime, files)
  const claimed = await db.transaction(async (tx) => {
    const unswept = await tx.delete(unclaimedFiles).where(inArray(unclaimedFiles.key, keys)).returning()
    return unswept.length === keys.length ? { result: await claim(tx) } : null
  })
  if (claimed) return claimed.result
  await list()
  throw new Error('The files were swept while they were being written.')
}

export const unclaimedFileSweep: Deadline = {
  name: 'unclaimed-file-sweep',
  nextDue: ({ db }) => earliestDue(db, unclaimedFiles.dueAt),
  sweep: (runtime) =>
    runtime.db.transaction(async (tx) => {
      const due = await tx
        .delete(unclaimedFiles)
        .where(lte(unclaimedFiles.dueAt, runtime.clock.now()))
        .returning()
      const keys = due.map(({ key }) => key)
      await discardFiles(runtime, tx, keys)
    }),
}
