import { and, eq, gte, inArray, lte, notInArray, or, sql } from 'drizzle-orm'
import { publicName } from '@/lib/accounts/account-rules'
import type { Booking, OwnerCalendar } from '@/lib/api/contracts/calendar'
import { toWireDay, toWireDates, type Day, type DayRange } from '@/lib/calendar/day'
import { monthOf, monthRange, type Month } from '@/lib/calendar/grid'
import { runsOf } from '@/lib/calendar/runs'
import { FELL_THROUGH } from '@/lib/orders/statuses'
import { members } from '@/server/accounts/tables'
import { holidayDaysFrom, readOutsideCalendars, readOwnerBlocks } from '@/server/availability'
import { clashingOrders, failingLinks } from '@/server/calendar-sync'
import { ownerToday } from '@/server/listings'
import { orderLines, orders } from '@/server/orders/tables'
import type { Runtime } from '@/server/platform/runtime'

interface Question {
  ownerId: number
  range: DayRange
  today: Day
  /** The ids of orders to include whatever their dates. */
  clashing: string[]
}

async function readBookings({ db }: Runtime, { ownerId, range, today, clashing }: Question) {
  const isOut = eq(orders.status, 'PickedUp')
  const isInMonth = and(lte(orders.startDay, range.end), or(gte(orders.endDay, range.start), isOut))

  const rows = await db
    .select({
      id: orders.id,
      status: orders.status,
      start: orders.startDay,
      end: orders.endDay,
      firstName: members.firstName,
      lastName: members.lastName,
      listings: sql<Booking['listings']>`json_agg(
        json_build_object('id', ${orderLines.listingId}, 'name', ${orderLines.name}) order by ${orderLines.position}
      )`,
    })
    .from(orders)
    .innerJoin(members, eq(members.id, orders.renterId))
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(
      and(
        eq(orders.ownerId, ownerId),
        notInArray(orders.status, [...FELL_THROUGH]),
        or(isInMonth, inArray(orders.id, clashing)),
      ),
    )
    .groupBy(orders.id, members.id)
    .orderBy(orders.startDay, orders.number)

  return rows.map((row) => ({
    order_id: row.id,
    status: row.status,
    ...toWireDates(row),
    renter: publicName(row.firstName, row.lastName),
    listings: row.listings,
    is_overdue: row.status === 'PickedUp' && row.end < today,
    is_clash: clashing.includes(row.id),
  }))
}

/** Seven queries, however many listings and bookings there are. */
export async function readOwnerCalendar(
  runtime: Runtime,
  ownerId: number,
  wanted?: Month,
): Promise<OwnerCalendar> {
  const { db, clock } = runtime
  const today = await ownerToday(db, ownerId, clock.now())
  const month = wanted ?? monthOf(today)
  const range = monthRange(month)
  const listings = await readOwnerBlocks(db, ownerId, range)
  const daysAway = await holidayDaysFrom(db, ownerId, today)
  const sources = await readOutsideCalendars(db, ownerId, range)
  const failing = await failingLinks(db, ownerId)
  const clashing = [...(await clashingOrders(db, listings, clock.now())).keys()]

  return {
    today: toWireDay(today),
    month,
    listings: listings.map(({ id, name, days }) => ({ id, name, blocked_days: days.map(toWireDay) })),
    holidays: runsOf(daysAway).map(toWireDates),
    sources: sources.map(({ id, name, blocksAll, listingIds, days }) => ({
      id,
      name,
      all_listings: blocksAll,
      listing_ids: listingIds,
      busy_days: days.map(toWireDay),
      is_failing: failing.has(id),
    })),
    bookings: await readBookings(runtime, { ownerId, range, today, clashing }),
  }
}
