import { and, desc, eq, gte, notInArray, sql } from 'drizzle-orm'
import { publicName } from '@/lib/accounts/account-rules'
import { addDays, todayIn } from '@/lib/calendar/day'
import { FELL_THROUGH } from '@/lib/orders/statuses'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { mayLogIn, members } from '@/server/accounts/tables'
import { hasParty, linesOf, orderCalendar } from '@/server/orders'
import { orders } from '@/server/orders/tables'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { calendarFeeds as feeds } from './tables'

const DAYS_KEPT = 365
const MOST_EVENTS = 2000

async function readEntries({ db, clock }: Runtime, memberId: number) {
  const otherId = sql`case when ${orders.ownerId} = ${memberId} then ${orders.renterId} else ${orders.ownerId} end`
  const rows = await db
    .select({ order: orders, firstName: members.firstName, lastName: members.lastName })
    .from(orders)
    .innerJoin(members, eq(members.id, otherId))
    .where(
      and(
        hasParty(memberId),
        notInArray(orders.status, [...FELL_THROUGH]),
        gte(orders.endDay, addDays(todayIn(DEFAULT_TIME_ZONE, clock.now()), -DAYS_KEPT)),
      ),
    )
    .orderBy(desc(orders.endDay), orders.number)
    .limit(MOST_EVENTS)
  const ids = rows.map(({ order }) => order.id)
  const lines = await linesOf(db, ids)

  return rows.map(({ order, firstName, lastName }) => ({
    order,
    lines: lines.filter(({ orderId }) => orderId === order.id),
    party: order.ownerId === memberId ? ('owner' as const) : ('renter' as const),
    otherName: publicName(firstName, lastName),
  }))
}

export async function serveFeed(runtime: Runtime, file: string) {
  const [member] = await runtime.db
    .select({ id: members.id })
    .from(feeds)
    .innerJoin(members, eq(members.id, feeds.memberId))
    .where(and(eq(feeds.key, file.replace(/\.ics$/, '')), mayLogIn))
  if (!member) throw notFound('This calendar')

  return new Response(orderCalendar(runtime, await readEntries(runtime, member.id), 'feed'), {
    headers: {
      'content-type': 'text/calendar; charset=utf-8',
      'cache-control': 'private, no-store',
      'x-robots-tag': 'noindex',
    },
  })
}
