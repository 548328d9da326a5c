import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Runtime } from '@/server/platform/runtime'
import { HISTORY_DAYS } from '../history'

/** Members join and list their gear before anyone rents it. */
export const beforeTheHistory = ({ clock, ...runtime }: Runtime): Runtime => ({
  ...runtime,
  clock: { now: () => addMs(clock.now(), -HISTORY_DAYS * DAY_MS), realNow: () => clock.realNow() },
})
