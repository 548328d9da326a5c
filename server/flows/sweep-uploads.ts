import { inArray, sql } from 'drizzle-orm'
import { DAY_MS } from '@/lib/calendar/durations'
import { LIMITS } from '@/lib/site/limits'
import { discardUnusedPhotos, renewPhotos } from '@/server/photos'
import { lastWantedAt, photos } from '@/server/photos/tables'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'

const KEPT_MS = LIMITS.unusedPhotoDays * DAY_MS
const PHOTOS_AT_ONCE = 500

/** Gives the number of photos that it looked at. */
const sweepBatch = (runtime: Runtime, wantedBefore: Date) =>
  runtime.db.transaction(async (tx) => {
    // While a photo is locked, nothing can start to refer to it or renew it.
    const due = await tx
      .select({ id: photos.id })
      .from(photos)
      .where(sql`${lastWantedAt(photos)} <= ${wantedBefore.toISOString()}`)
      .limit(PHOTOS_AT_ONCE)
      .for('update', { skipLocked: true })
    if (due.length === 0) return 0

    const ids = due.map(({ id }) => id)
    await discardUnusedPhotos(runtime, tx, inArray(photos.id, ids))
    await renewPhotos(tx, runtime.clock.now(), inArray(photos.id, ids))
    return due.length
  })

/** Photos fall due at midnight UTC, so a day's uploads make one deadline rather than one each. */
export const uploadSweep: Deadline = {
  name: 'upload-sweep',
  async nextDue({ db }) {
    const at = sql`${lastWantedAt(photos)}`.mapWith(photos.createdAt)
    const [oldest] = await db.select({ at }).from(photos).orderBy(at).limit(1)
    return oldest ? new Date(Math.ceil(oldest.at.getTime() / DAY_MS) * DAY_MS + KEPT_MS) : null
  },
  async sweep(runtime) {
    const lastMidnight = Math.floor(runtime.clock.now().getTime() / DAY_MS) * DAY_MS
    const wantedBefore = new Date(lastMidnight - KEPT_MS)
    let swept
    do swept = await sweepBatch(runtime, wantedBefore)
    while (swept === PHOTOS_AT_ONCE)
  },
}
