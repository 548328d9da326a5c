import { lte } from 'drizzle-orm'
import { z } from 'zod'
import { addMs, DAY_MS } from '@/lib/durations'
import { refusal } from '@/server/platform/http/refusal'
import { defineJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { isOutOfSpace } from '@/server/platform/storage/out-of-space'
import { storageAlerts } from './tables'

/** A disk that is nearly full takes some uploads and not others, so a success does not start the count again. */
const ALERT_EVERY_MS = DAY_MS

const faults = z.enum(storageAlerts.fault.enumValues)

export type StorageFault = z.output<typeof faults>

/** Tells the features above that files cannot be stored. */
export const storageFailed = defineJob('storage-failed', z.object({ fault: faults }))

const REFUSALS = {
  full: () => refusal(507, 'Your file was not saved, because our storage is full. Try again later'),
  failing: () => refusal(503, 'Your file was not saved, because our storage is not working. Try again later'),
}

const raiseAlert = ({ db, clock, jobs }: Runtime, fault: StorageFault) =>
  db.transaction(async (tx) => {
    const raisedAt = clock.now()
    const [raised] = await tx
      .insert(storageAlerts)
      .values({ fault, raisedAt })
      .onConflictDoUpdate({
        target: storageAlerts.fault,
        set: { raisedAt },
        setWhere: lte(storageAlerts.raisedAt, addMs(raisedAt, -ALERT_EVERY_MS)),
      })
      .returning()
    if (raised) await jobs.enqueue(tx, storageFailed, { fault })
  })

/** Has the operator told, and gives the answer for the member whose file could not be written. */
export async function reportStorageFault(runtime: Runtime, error: unknown) {
  const { log } = runtime
  const fault = isOutOfSpace(error) ? 'full' : 'failing'
  log.error({ err: error }, `the storage is ${fault}`)
  // The database may share the full disk.
  await raiseAlert(runtime, fault).catch((err: unknown) =>
    log.error({ err }, 'the operator could not be told'),
  )
  return REFUSALS[fault]()
}
