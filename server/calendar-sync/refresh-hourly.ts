import { inArray, lte } from 'drizzle-orm'
import { z } from 'zod'
import { CALENDAR_SYNC } from '@/lib/calendar-sync/sync'
import { addMs } from '@/lib/calendar/durations'
import { earliestDue } from '@/server/platform/jobs/due-times'
import { defineJob, handleJob, type Deadline } from '@/server/platform/jobs/job'
import { refreshLink } from './refresh-link'
import { calendarLinks as links } from './tables'

/** After an outage every link is due at once, and this spreads the reading of them over time. */
const MOST_PER_SWEEP = 50

const refreshCalendar = defineJob('refresh-calendar', z.object({ calendarId: z.int() }))

export const calendarRefreshing = handleJob(refreshCalendar, (runtime, { calendarId }) =>
  refreshLink(runtime, calendarId),
)

export const calendarRefresh: Deadline = {
  name: 'calendar-refresh',
  nextDue: ({ db }) => earliestDue(db, links.dueAt),
  sweep: ({ db, clock, jobs }) =>
    db.transaction(async (tx) => {
      const now = clock.now()
      const due = await tx
        .select({ calendarId: links.calendarId })
        .from(links)
        .where(lte(links.dueAt, now))
        .orderBy(links.dueAt)
        .limit(MOST_PER_SWEEP)
        .for('no key update', { skipLocked: true })
      if (due.length === 0) return

      const ids = due.map(({ calendarId }) => calendarId)
      const dueAt = addMs(now, CALENDAR_SYNC.refreshEveryMs)
      await tx.update(links).set({ dueAt }).where(inArray(links.calendarId, ids))
      for (const link of due) await jobs.enqueue(tx, refreshCalendar, link)
    }),
}
