import { inArray } from 'drizzle-orm'
import { peakDemand } from '@/lib/availability'
import type { DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import type { Line } from './holds'
import { readCalendars } from './read-calendars'

interface Wanted {
  lines: readonly Line[]
  range: DayRange
  /** An order that is being checked again does not compete with itself. */
  ignoreOrderId?: string
}

interface Shortage {
  listingId: number
  /** How many units could be had for the whole range. */
  free: number
}

/** The lines that cannot be had. The answer stays true only while the caller holds the listings' locks. */
export async function findShortages(
  { clock }: Runtime,
  tx: Database,
  { lines, range, ignoreOrderId }: Wanted,
): Promise<Shortage[]> {
  const listingIds = lines.map(({ listingId }) => listingId)
  const calendarOf = await readCalendars(tx, { listingIds, range, ignoreOrderId, now: clock.now() })
  const stock = await tx
    .select({ id: listings.id, quantity: listings.quantity })
    .from(listings)
    .where(inArray(listings.id, listingIds))

  return lines.flatMap(({ listingId, quantity }) => {
    const { held, blocked } = calendarOf(listingId)
    const owned = stock.find(({ id }) => id === listingId)?.quantity ?? 0
    const free = blocked.length > 0 ? 0 : Math.max(0, owned - peakDemand(held, range))
    return free < quantity ? [{ listingId, free }] : []
  })
}
