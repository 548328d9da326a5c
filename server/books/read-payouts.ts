import { and, between, eq, inArray, lt, sql, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { addDays, type DayRange } from '@/lib/calendar/day'
import { splitRent } from '@/lib/orders/settlement'
import { stageOf } from '@/server/orders'
import { orders } from '@/server/orders/tables'
import { moneyMoves as moves } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import { dayIn, isDuring, spanOf } from './day-sql'

export const isPayout = and(eq(moves.kind, 'transfer'), inArray(moves.status, ['done', 'paid_outside']))

/** Like every other day of an order, a payout's is read where the listing is. */
export const payoutDay = dayIn(orders.timeZone, moves.settledAt)

const { price, commissionPercent, depositCostPercent, ownerAwardCents, renterAwardCents } = orders
const { sentToOwnerCents, cancellationTier, completedAt, ownerAllWellAt } = orders

/** What `shareOut` and `stageOf` read. */
export const accountColumns = {
  price,
  commissionPercent,
  depositCostPercent,
  ownerAwardCents,
  renterAwardCents,
  sentToOwnerCents,
  cancellationTier,
  completedAt,
  ownerAllWellAt,
}

const NO_DEDUCTIONS = { commission: 0, depositCost: 0 }

const earlier = alias(moves, 'earlier')

/**
 * Oldest first, each split so that rent - commission - depositCost + claims is what was paid. An order's claims are
 * never paid after its rent, so they are the first of its cents. Its deductions go with its last payout. What the
 * operator took back comes off the rent first.
 */
export async function readPayouts(db: Database, days: DayRange, among?: SQL) {
  const sentBefore = db
    .select({ cents: sql`coalesce(sum(${earlier.amountCents}), 0)` })
    .from(earlier)
    .where(
      and(
        eq(earlier.orderId, moves.orderId),
        eq(earlier.kind, 'transfer'),
        lt(earlier.sequence, moves.sequence),
      ),
    )
  // A day either side covers every Australian zone, and lets the index do the work.
  const nearby = spanOf({ start: addDays(days.start, -1), end: addDays(days.end, 1) })

  const rows = await db
    .select({
      day: payoutDay,
      sent: moves.amountCents,
      reversed: moves.reversedCents,
      reason: moves.reason,
      sentBefore: sql`(${sentBefore})`.mapWith(Number),
      orderId: orders.id,
      orderNumber: orders.number,
      ownerId: orders.ownerId,
      supplier: orders.supplier,
      startDay: orders.startDay,
      endDay: orders.endDay,
      account: accountColumns,
    })
    .from(moves)
    .innerJoin(orders, eq(orders.id, moves.orderId))
    .where(and(isPayout, among, isDuring(moves.settledAt, nearby), between(payoutDay, days.start, days.end)))
    .orderBy(moves.settledAt, moves.sequence)

  return rows.map(({ account, sentBefore, sent, reversed, ...payout }) => {
    const paid = sent - reversed
    const claims = Math.min(paid, Math.max(0, account.ownerAwardCents - sentBefore))
    const isLast = sentBefore + sent === account.sentToOwnerCents
    const { commission, depositCost } = isLast ? splitRent(account, stageOf(account)) : NO_DEDUCTIONS
    const rent = paid - claims + commission + depositCost
    return { ...payout, paid, claims, commission, depositCost, rent }
  })
}

export type Payout = Awaited<ReturnType<typeof readPayouts>>[number]

export const readOwnPayouts = (db: Database, ownerId: number, days: DayRange) =>
  readPayouts(db, days, eq(moves.payeeId, ownerId))
