import type { Availability, PublicListing } from '@/lib/api/contracts/listings'
import { CALENDAR_REACH_DAYS } from '@/lib/availability/blocking'
import { addDays, todayIn, toWireDay } from '@/lib/calendar/day'
import type { Runtime } from '@/server/platform/runtime'
import { fullDays } from './free-units'
import { readHoldsAndBlocks } from './read-holds-and-blocks'

export async function listingAvailability(
  { db, clock }: Runtime,
  listing: PublicListing,
  quantity: number,
): Promise<Availability> {
  const now = clock.now()
  const today = todayIn(listing.time_zone, now)
  const range = { start: today, end: addDays(today, CALENDAR_REACH_DAYS) }

  const calendarOf = await readHoldsAndBlocks(db, { listingIds: [listing.id], range, now })
  const { held, blocked } = calendarOf(listing.id)
  const unavailable = new Set([...blocked, ...fullDays(held, listing.quantity, quantity, range)])
  return { today: toWireDay(today), unavailable_days: [...unavailable].toSorted().map(toWireDay) }
}
