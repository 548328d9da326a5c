import { and, count, eq, gte, isNotNull, isNull, lte, sql } from 'drizzle-orm'
import type { Earnings } from '@/lib/api/contracts/books'
import { splitCents } from '@/lib/books/sums'
import { countDays, type Day, type DayRange } from '@/lib/calendar/day'
import { isPublic, listings } from '@/server/listings/tables'
import { orderLines, orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { dayIn } from './day-sql'
import { readLines } from './read-lines'
import type { Payout } from './read-payouts'

type Use = Earnings['listings'][number]

const lastDayOut = sql`coalesce(${orders.returnedDay}, ${orders.endDay})`

function readDaysOut(db: Database, ownerId: number, { start, end }: DayRange) {
  const firstDay = sql`greatest(${orders.startDay}, ${start}::date)`
  const days = sql`least(${lastDayOut}, ${end}::date) - ${firstDay} + 1`
  return db
    .select({
      id: orderLines.listingId,
      name: sql<string>`max(${orderLines.name})`,
      rentals: count(),
      daysOut: sql`sum(greatest(0, ${days}) * ${orderLines.quantity})`.mapWith(Number),
      mostUnits: sql`max(${orderLines.quantity})`.mapWith(Number),
      since: sql<Day>`min(${firstDay})::text`,
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orders.ownerId, ownerId),
        isNotNull(orders.acceptedAt),
        isNull(orders.cancellationTier),
        lte(orders.startDay, end),
        gte(lastDayOut, start),
      ),
    )
    .groupBy(orderLines.listingId)
}

const readListed = (db: Database, ownerId: number) =>
  db
    .select({
      id: listings.id,
      name: listings.name,
      quantity: listings.quantity,
      isPublic: sql<boolean>`${isPublic}`,
      since: dayIn(listings.timeZone, listings.publishedAt),
    })
    .from(listings)
    .where(and(eq(listings.ownerId, ownerId), isNotNull(listings.publishedAt)))

/** Best earners first. Idle listings are in it, and so are deleted ones that earned, so it adds up to what was paid. */
export async function readListingUse(db: Database, ownerId: number, days: DayRange, payouts: Payout[]) {
  const [listed, rented, lines] = await Promise.all([
    readListed(db, ownerId),
    readDaysOut(db, ownerId, days),
    readLines(db, payouts),
  ])
  const current = new Map(listed.map((listing) => [listing.id, listing]))
  const uses = new Map<number, Use>()
  function rowFor(id: number, formerName: string) {
    const name = current.get(id)?.name ?? formerName
    const use = uses.get(id) ?? { id, name, rentals: 0, days_out: 0, use_percent: 0, paid: 0 }
    uses.set(id, use)
    return use
  }

  for (const listing of listed)
    if (listing.isPublic && listing.since <= days.end) rowFor(listing.id, listing.name)

  for (const { id, name, rentals, daysOut, mostUnits, since } of rented) {
    const listing = current.get(id)
    const listedOn = listing && listing.since < since ? listing.since : since
    const daysListed = countDays({ start: listedOn < days.start ? days.start : listedOn, end: days.end })
    const share = daysOut / (daysListed * Math.max(mostUnits, listing?.quantity ?? 0))
    Object.assign(rowFor(id, name), {
      rentals,
      days_out: daysOut,
      use_percent: Math.min(100, Math.round(share * 100)),
    })
  }

  for (const { orderId, paid } of payouts) {
    const ofOrder = lines.get(orderId) ?? []
    const weights = ofOrder.map(({ price, quantity }) => price * quantity)
    const parts = splitCents(paid, weights)
    for (const [index, { listingId, name }] of ofOrder.entries())
      rowFor(listingId, name).paid += parts[index] ?? 0
  }

  return [...uses.values()].sort((a, b) => b.paid - a.paid || b.days_out - a.days_out || b.id - a.id)
}
