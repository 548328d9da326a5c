import { and, eq, inArray, isNull } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { MoneyMove } from './request-move'
import { chargebacks, moneyMoves, payments } from './tables'

/** In cents. What the refunds and transfers leave of `captured` is the platform's, or not yet decided. */
const NO_MONEY = {
  captured: 0,
  refunded: 0,
  refundsOwed: 0,
  transferred: 0,
  transfersOwed: 0,
  /** Payouts that the operator refunded to the renter instead. They count among the refunds too. */
  givenBack: 0,
  isPaused: false,
}

export const OWED_STATUSES: MoneyMove['status'][] = ['waiting', 'parked', 'pending', 'failed']

function columnOf({ kind, status }: MoneyMove) {
  if (status === 'refused') return kind === 'transfer' ? 'givenBack' : undefined
  const isOwed = OWED_STATUSES.includes(status)
  if (kind === 'refund') return isOwed ? 'refundsOwed' : 'refunded'
  if (kind === 'transfer') return isOwed ? 'transfersOwed' : 'transferred'
  return undefined
}

/** The marketplace's own books. Every id asked for has an entry. */
export async function moneyOfOrders(db: Database, orderIds: string[]) {
  const charges = await db
    .select()
    .from(payments)
    .where(and(inArray(payments.orderId, orderIds), eq(payments.status, 'captured')))
  const moves = await db.select().from(moneyMoves).where(inArray(moneyMoves.orderId, orderIds))
  const pauses = await db
    .select()
    .from(chargebacks)
    .where(and(inArray(chargebacks.orderId, orderIds), isNull(chargebacks.closedAt)))

  const paused = new Set(pauses.map(({ orderId }) => orderId))
  const books = new Map(orderIds.map((id) => [id, { ...NO_MONEY, isPaused: paused.has(id) }]))
  for (const row of [...charges, ...moves]) {
    const money = books.get(row.orderId)
    const column = 'kind' in row ? columnOf(row) : 'captured'
    if (money && column) money[column] += row.amountCents - ('kind' in row ? row.reversedCents : 0)
  }
  return books
}
