import { and, eq, isNotNull } from 'drizzle-orm'
import { outsideCalendars as calendars } from '@/server/availability/tables'
import type { Database } from '@/server/platform/database/database'
import { calendarLinks as links } from './tables'

/** The ids of the owner's calendars whose latest refresh failed. */
export async function failingLinks(db: Database, ownerId: number) {
  const rows = await db
    .select({ id: calendars.id })
    .from(calendars)
    .innerJoin(links, eq(links.calendarId, calendars.id))
    .where(and(eq(calendars.ownerId, ownerId), isNotNull(links.problem)))
  return new Set(rows.map(({ id }) => id))
}
