import { and, eq, getTableColumns, sql } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
import type { Database } from '@/server/platform/database/database'
import { isBusyDuring } from './conditions'
import { outsideCalendarListings as picks, outsideCalendars as calendars, outsideDays } from './tables'

/** The owner's outside calendars, oldest first, each with the listings picked for it and its days within the range. */
export function readOutsideCalendars(db: Database, ownerId: number, range: DayRange) {
  const { day, calendarId } = outsideDays
  return db
    .select({
      ...getTableColumns(calendars),
      listingIds: sql<
        number[]
      >`array(select ${picks.listingId} from ${picks} where ${picks.calendarId} = ${calendars.id} order by 1)`,
      days: sql<Day[]>`array_remove(array_agg(to_char(${day}, 'YYYY-MM-DD') order by ${day}), null)`,
    })
    .from(calendars)
    .leftJoin(outsideDays, and(eq(calendarId, calendars.id), isBusyDuring(range)))
    .where(eq(calendars.ownerId, ownerId))
    .groupBy(calendars.id)
    .orderBy(calendars.id)
}
