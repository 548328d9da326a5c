import { inArray } from 'drizzle-orm'
import type { CalendarSync } from '@/lib/api/contracts/calendar-sync'
import { parseCalendarAddress } from '@/lib/calendar-sync/sync'
import { readOutsideCalendars } from '@/server/availability'
import type { Runtime } from '@/server/platform/runtime'
import { clashingOrders, ownListings } from './clashing-orders'
import { feedUrlOf } from './feed-address'
import { ownerZones, windowAhead } from './owner-zones'
import { calendarLinks } from './tables'

export async function readCalendarSync(runtime: Runtime, memberId: number): Promise<CalendarSync> {
  const { db, clock } = runtime
  const zones = await ownerZones(db, memberId)
  const listings = await ownListings(db, memberId)
  const calendars = await readOutsideCalendars(db, memberId, windowAhead(zones[0], clock.now()))
  const ids = calendars.map(({ id }) => id)
  const links = await db.select().from(calendarLinks).where(inArray(calendarLinks.calendarId, ids))

  return {
    feed_url: await feedUrlOf(runtime, memberId),
    sources: calendars.map(({ id, name, blocksAll, listingIds, days, readAt }) => {
      const link = links.find(({ calendarId }) => calendarId === id)
      return {
        id,
        name,
        host: (link && parseCalendarAddress(link.url)?.hostname) ?? null,
        all_listings: blocksAll,
        listing_ids: listingIds,
        busy_days: days.length,
        read_at: readAt.toISOString(),
        problem: link?.problem ?? null,
      }
    }),
    listings,
    time_zones: zones,
    clash_count: (await clashingOrders(db, listings, clock.now())).size,
  }
}
