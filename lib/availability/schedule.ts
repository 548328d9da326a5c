import type { Booking, OwnerCalendar } from '@/lib/api/contracts/calendar'
import { fromWireDay, wireRange, type Day, type DayRange } from '@/lib/calendar/day'
import { includesDay, overlap } from '@/lib/calendar/runs'

export type ScheduledBooking = Booking & DayRange

/** An owner's calendar with its days read, for all their listings or just one. */
export function readSchedule(calendar: OwnerCalendar, listingId: number | null) {
  const today = fromWireDay(calendar.today)
  const isShown = ({ id }: { id: number }) => listingId === null || id === listingId

  const bookings = calendar.bookings.map((booking): ScheduledBooking => {
    const { start, end } = wireRange(booking)
    return { ...booking, start, end: booking.is_overdue ? today : end }
  })
  return {
    today,
    month: calendar.month,
    holidays: calendar.holidays.map(wireRange),
    listings: calendar.listings
      .filter(isShown)
      .map(({ id, name, blocked_days }) => ({ id, name, blocked: new Set(blocked_days.map(fromWireDay)) })),
    sources: calendar.sources
      .filter((source) => source.all_listings || source.listing_ids.some((id) => isShown({ id })))
      .map((source) => ({ ...source, busy: new Set(source.busy_days.map(fromWireDay)) })),
    bookings: bookings.filter(({ listings }) => listings.some(isShown)),
    clashes: bookings.filter(({ is_clash }) => is_clash),
  }
}

export type Schedule = ReturnType<typeof readSchedule>

export const planOfDay = ({ holidays, listings, sources, bookings }: Schedule, day: Day) => ({
  isAway: holidays.some((holiday) => includesDay(holiday, day)),
  busyIn: sources.filter(({ busy }) => busy.has(day)),
  blockedCount: listings.filter(({ blocked }) => blocked.has(day)).length,
  bookings: bookings.filter((booking) => includesDay(booking, day)),
})

/** Cuts spans, given in order of their start, to a week, and puts each in the first lane that has room for it. */
export function arrangeInLanes<Span extends DayRange>(spans: readonly Span[], week: DayRange) {
  const lastDayByLane: Day[] = []
  return spans
    .filter((span) => overlap(span, week))
    .map((span) => {
      const start = span.start < week.start ? week.start : span.start
      const end = span.end > week.end ? week.end : span.end
      const free = lastDayByLane.findIndex((lastDay) => lastDay < start)
      const lane = free === -1 ? lastDayByLane.length : free
      lastDayByLane[lane] = end
      return { span, start, end, lane }
    })
}
