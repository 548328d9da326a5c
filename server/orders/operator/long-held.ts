import { and, eq, inArray, lte, sum } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import { formatInstant } from '@/lib/calendar/format-day'
import { UNDER_WAY } from '@/lib/orders/statuses'
import { OWED_STATUSES } from '@/server/payments'
import { moneyMoves as moves } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import type { StoredOrder } from '../order'
import { orders } from '../tables'
import { stakeOf } from './stake'

/** Stripe expects money to be paid on within 90 days of its charge. The operator gets the last ten. */
const HOLDING_DAYS = { referred: 80, most: 90 }

const TOO_LATE =
  'That time has passed, so settle the order and its other cases now, or ask Stripe for longer.'

function adviceOn({ status }: StoredOrder) {
  if (status === 'Accepted')
    return 'If the rental will not end by then, cancel and refund it and ask the renter to book again nearer the day, or ask Stripe for longer.'
  if (status === 'Disputed') return 'Settle the dispute by then.'
  return UNDER_WAY.includes(status)
    ? 'If the rental will not end by then, step in and settle it, or ask Stripe for longer.'
    : 'The order has ended, and this is still owed. Settle its other cases, or ask the owner to set up payouts. If it cannot be sent by then, ask Stripe for longer.'
}

/** Orders whose charge is 80 days old and whose money has not all been paid on, oldest first. */
export async function listLongHeld(db: Database, now: Date) {
  const isOld = lte(orders.acceptedAt, addMs(now, -HOLDING_DAYS.referred * DAY_MS))
  const owing = await db
    .select({ order: orders, owed: sum(moves.amountCents).mapWith(Number) })
    .from(moves)
    .innerJoin(orders, eq(orders.id, moves.orderId))
    .where(and(isOld, inArray(moves.kind, ['refund', 'transfer']), inArray(moves.status, OWED_STATUSES)))
    .groupBy(orders.id)
  const open = await db
    .select()
    .from(orders)
    .where(and(isOld, inArray(orders.status, UNDER_WAY)))

  const held = new Map(owing.map(({ order, owed }) => [order.id, { order, amount: owed }]))
  for (const order of open)
    held.set(order.id, { order, amount: stakeOf(order) + (held.get(order.id)?.amount ?? 0) })

  return [...held.values()]
    .map(({ order, amount }) => {
      const after = (days: number) => addMs(order.acceptedAt ?? now, days * DAY_MS)
      const limit = formatInstant(after(HOLDING_DAYS.most), order.timeZone)
      const advice = after(HOLDING_DAYS.most) < now ? TOO_LATE : adviceOn(order)
      const summary = `Stripe expects this money to be paid on by ${limit}, ${HOLDING_DAYS.most} days after its charge. ${advice}`
      return { order, amount, summary, since: after(HOLDING_DAYS.referred).toISOString() }
    })
    .toSorted((a, b) => a.since.localeCompare(b.since))
}
