import { and, desc, eq, inArray, or, type SQLWrapper } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { z } from 'zod'
import { CONSOLE_PAGE_SIZE, type ORDER_FILTERS } from '@/lib/admin/console'
import type { FoundOrder } from '@/lib/api/contracts/console'
import { toWireDay } from '@/lib/calendar/day'
import { FELL_THROUGH, STILL_OPEN } from '@/lib/orders/statuses'
import { centsOf } from '@/lib/pricing/price'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { orderLines, orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { hasNumber, isMemberCalled, type Lookup } from './lookup'

const STATUSES = {
  open: STILL_OPEN,
  disputed: ['Disputed'] as const,
  completed: ['Completed'] as const,
  canceled: FELL_THROUGH,
}

const renters = alias(members, 'renters')
const owners = alias(members, 'owners')

const hasParty = (ids: number[] | SQLWrapper) =>
  or(inArray(orders.renterId, ids), inArray(orders.ownerId, ids))

const hasListing = (db: Database, listingId: number) =>
  inArray(
    orders.id,
    db.select({ id: orderLines.orderId }).from(orderLines).where(eq(orderLines.listingId, listingId)),
  )

function matches(db: Database, search: string) {
  if (z.uuid().safeParse(search).success) return eq(orders.id, search)
  return (
    hasNumber(orders.number, search) ??
    hasParty(db.select({ id: members.id }).from(members).where(isMemberCalled(search)))
  )
}

export async function findOrders(
  { db }: Runtime,
  {
    search,
    filter,
    memberId,
    listingId,
    page = 1,
  }: Lookup<typeof ORDER_FILTERS> & { memberId?: number; listingId?: number },
) {
  const isWanted = and(
    filter && inArray(orders.status, STATUSES[filter]),
    search ? matches(db, search) : undefined,
    memberId === undefined ? undefined : hasParty([memberId]),
    listingId === undefined ? undefined : hasListing(db, listingId),
  )
  const rows = await db
    .select({ order: orders, renter: renters, owner: owners })
    .from(orders)
    .innerJoin(renters, eq(renters.id, orders.renterId))
    .innerJoin(owners, eq(owners.id, orders.ownerId))
    .where(isWanted)
    .orderBy(desc(orders.number))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))

  const items = rows.map(({ order, renter, owner }): FoundOrder => ({
    order_id: order.id,
    number: order.number,
    status: order.status,
    renter: nameForOperator(renter),
    owner: nameForOperator(owner),
    start_date: toWireDay(order.startDay),
    end_date: toWireDay(order.endDay),
    amount: centsOf(order.price).payable,
    currency: order.currency,
  }))
  return pageOf(items, await db.$count(orders, isWanted), page, CONSOLE_PAGE_SIZE)
}
