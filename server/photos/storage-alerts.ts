import { lte } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import type { StorageFault } from '@/server/platform/storage/fault'
import { storageAlerts } from './tables'

/** A disk that is nearly full takes some uploads and not others, so a success does not start the count again. */
export const STORAGE_ALERT_EVERY_MS = DAY_MS

/** True for one caller, on any instance, when an alert of this fault is due. */
export async function takeStorageAlert(tx: Database, fault: StorageFault, raisedAt: Date) {
  const raised = await tx
    .insert(storageAlerts)
    .values({ fault, raisedAt })
    .onConflictDoUpdate({
      target: storageAlerts.fault,
      set: { raisedAt },
      setWhere: lte(storageAlerts.raisedAt, addMs(raisedAt, -STORAGE_ALERT_EVERY_MS)),
    })
    .returning()
  return raised.length > 0
}
