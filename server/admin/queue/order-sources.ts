import { and, eq, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm'
import type { QueueCase } from '@/lib/api/contracts/console'
import { UNDER_WAY } from '@/lib/orders/statuses'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { members } from '@/server/accounts/tables'
import { listLongHeld, referredCaseOf, stakeOf } from '@/server/orders'
import { orders } from '@/server/orders/tables'
import { findScheduleProblem, listMoneyCases } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { sourceOf, type Source } from './source'

const aboutOrder = (order: typeof orders.$inferSelect) => ({
  id: order.id,
  title: `Order ${order.number}`,
  path: adminRoutes.order(order.id),
  stake: { amount: stakeOf(order), currency: order.currency },
})

const isReferred = or(isNotNull(orders.disputeReferredAt), isNotNull(orders.overdueReferredAt))

export async function referredSources(db: Database, now: Date) {
  const cases = (await db.select().from(orders).where(isReferred).orderBy(orders.number)).flatMap((order) =>
    referredCaseOf(order, now).map(({ kind, since, problem }): QueueCase => ({
      ...aboutOrder(order),
      kind,
      since,
      summary: `It ${problem}.`,
    })),
  )
  return {
    dispute: sourceOf(cases.filter(({ kind }) => kind === 'dispute')),
    overdue: sourceOf(cases.filter(({ kind }) => kind === 'overdue')),
  }
}

async function scheduleCases(db: Database): Promise<QueueCase[]> {
  const problem = await findScheduleProblem(db)
  if (!problem) return []
  const { since, summary } = problem
  return [
    {
      kind: 'money',
      id: 'payout-schedule',
      title: 'Checkout is closed',
      summary,
      since: since.toISOString(),
    },
  ]
}

export async function moneySources(db: Database) {
  const open = await listMoneyCases(db)
  const orderIds = open.map(({ order_id }) => order_id)
  const placed = await db
    .select({ id: orders.id, number: orders.number })
    .from(orders)
    .where(inArray(orders.id, orderIds))
  const numbers = new Map(placed.map(({ id, number }) => [id, number]))

  const cases = open.map(
    ({ id, kind, order_id: orderId, summary, since, amount, currency, ...rest }): QueueCase => ({
      kind: kind === 'chargeback' ? 'card_dispute' : 'money',
      id,
      title: numbers.has(orderId) ? `Order ${numbers.get(orderId)}` : 'A payment without an order',
      path: numbers.has(orderId) ? adminRoutes.order(orderId) : undefined,
      summary,
      since,
      stake: { amount, currency },
      respond_by: rest.respond_by ?? undefined,
      money_kind: kind,
      money_actions: rest.actions,
    }),
  )
  return {
    money: sourceOf([...(await scheduleCases(db)), ...cases.filter(({ kind }) => kind === 'money')]),
    card_dispute: sourceOf(cases.filter(({ kind }) => kind === 'card_dispute')),
  }
}

export const longHeldSource = async (db: Database, now: Date) =>
  sourceOf(
    (await listLongHeld(db, now)).map(({ order, amount, summary, since }) => ({
      ...aboutOrder(order),
      kind: 'long_held',
      summary,
      since,
      stake: { amount, currency: order.currency },
    })),
  )

/** An order that is in the queue for another reason is not listed twice. */
function ordersOfSuspended(db: Database) {
  return db
    .select({
      order: orders,
      since: sql`min(${members.suspendedAt})`.mapWith(members.createdAt).as('since'),
      isOwner: sql<boolean>`bool_or(${members.id} = ${orders.ownerId})`.as('is_owner'),
    })
    .from(members)
    .innerJoin(orders, or(eq(orders.renterId, members.id), eq(orders.ownerId, members.id)))
    .where(
      and(
        isNotNull(members.suspendedAt),
        inArray(orders.status, UNDER_WAY),
        isNull(orders.disputeReferredAt),
        isNull(orders.overdueReferredAt),
      ),
    )
    .groupBy(orders.id)
}

const ADVICE = {
  owner:
    'Its owner is suspended, so their payouts will wait for you. Cancel the order, step in, or let it run.',
  renter: 'Its renter is suspended. Cancel the order, step in, or let it run.',
}

export const suspensionSource: Source = {
  count: (db) => db.$count(ordersOfSuspended(db).as('open_orders')),
  async oldest(db, limit) {
    const rows = await ordersOfSuspended(db)
      .orderBy(sql`since`, orders.number)
      .limit(limit)
    return rows.map(({ order, since, isOwner }) => ({
      ...aboutOrder(order),
      kind: 'suspension',
      since: since.toISOString(),
      summary: ADVICE[isOwner ? 'owner' : 'renter'],
    }))
  },
}
