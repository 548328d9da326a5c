import { and, desc, eq, ne } from 'drizzle-orm'
import { todayIn, type Day } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import type { Database } from '@/server/platform/database/database'
import { listings } from './tables'

/** The date at the owner's newest listing that has a suburb. */
export async function ownerToday(db: Database, ownerId: number, now: Date): Promise<Day> {
  const [newest] = await db
    .select({ timeZone: listings.timeZone })
    .from(listings)
    .where(and(eq(listings.ownerId, ownerId), ne(listings.suburb, '')))
    .orderBy(desc(listings.id))
    .limit(1)
  return todayIn(newest?.timeZone ?? DEFAULT_TIME_ZONE, now)
}
