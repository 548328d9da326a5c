import { and, count, desc, eq, ne } from 'drizzle-orm'
import { CALENDAR_SYNC } from '@/lib/calendar-sync/sync'
import { addDays, todayIn } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import type { CalendarWindow } from './find-busy-days'

/** The time zones of the owner's listings, commonest first. */
export async function ownerZones(db: Database, ownerId: number): Promise<[string, ...string[]]> {
  const rows = await db
    .select({ timeZone: listings.timeZone })
    .from(listings)
    .where(and(eq(listings.ownerId, ownerId), ne(listings.suburb, '')))
    .groupBy(listings.timeZone)
    .orderBy(desc(count()), listings.timeZone)
  const [commonest = DEFAULT_TIME_ZONE, ...others] = rows.map(({ timeZone }) => timeZone)
  return [commonest, ...others]
}

/** Every day that a rental could cover. */
export function windowAhead(timeZone: string, now: Date): CalendarWindow {
  const today = todayIn(timeZone, now)
  return { start: today, end: addDays(today, CALENDAR_SYNC.daysAhead), timeZone }
}
