import { toWireDay } from '@/lib/calendar/day'
import { readOutsideCalendars } from '@/server/availability'
import type { Runtime } from '@/server/platform/runtime'
import { ownerZones, windowAhead } from './owner-zones'
import { readCalendarSync } from './read-sync'

/** For a download of the member's data. The feed's address and a link's are secrets, so neither is in it. */
export async function exportCalendarSync(runtime: Runtime, memberId: number) {
  const { feed_url: feedUrl, sources } = await readCalendarSync(runtime, memberId)
  const window = windowAhead((await ownerZones(runtime.db, memberId))[0], runtime.clock.now())
  const stored = await readOutsideCalendars(runtime.db, memberId, window)
  const daysOf = new Map(stored.map(({ id, days }) => [id, days.map(toWireDay)]))
  return {
    calendars: sources.map((source) => ({ ...source, days: daysOf.get(source.id) ?? [] })),
    has_calendar_feed: feedUrl !== null,
  }
}
