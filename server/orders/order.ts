import { and, eq, inArray, or } from 'drizzle-orm'
import { todayIn } from '@/lib/calendar/day'
import type { Actor, Party } from '@/lib/orders/lifecycle'
import { STILL_OPEN } from '@/lib/orders/statuses'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { findRow, onlyRow } from '@/server/platform/database/rows'
import { notFound } from '@/server/platform/http/refusal'
import { endOfDayIn } from '@/server/platform/zoned-time'
import { lateDays } from './overdue'
import { orderLines, orders } from './tables'

export type StoredOrder = typeof orders.$inferSelect

export type OrderLine = typeof orderLines.$inferSelect

export const PARTY_COLUMNS = { renter: orders.renterId, owner: orders.ownerId }

export const roleOf = (order: StoredOrder, member: Member): Party =>
  order.renterId === member.id ? 'renter' : 'owner'

export function memberIdOf(order: StoredOrder, actor: Actor) {
  if (actor === 'renter') return order.renterId
  return actor === 'owner' ? order.ownerId : null
}

export const daysOf = (order: StoredOrder, now: Date) => ({
  today: todayIn(order.timeZone, now),
  pickupDay: order.startDay,
})

export const isDue = ({ dueAt }: { dueAt: Date | null }, now: Date) => dueAt !== null && dueAt <= now

export const returnDueAt = ({ endDay, timeZone }: StoredOrder) => endOfDayIn(endDay, timeZone)

/** Up to today while the gear is out, and otherwise up to the day it came back. */
export function lateDaysOf(order: StoredOrder, now: Date) {
  const backDay = order.isGearOut ? todayIn(order.timeZone, now) : order.returnedDay
  return backDay ? lateDays(order.endDay, backDay) : 0
}

export const isOverdue = (order: StoredOrder, now: Date) => order.isGearOut && lateDaysOf(order, now) > 0

export const hasSaidAllIsWell = (order: StoredOrder, party: Party) =>
  (party === 'owner' ? order.ownerAllWellAt : order.renterAllWellAt) !== null

export const hasParty = (memberId: number) => or(eq(orders.renterId, memberId), eq(orders.ownerId, memberId))

export const openOrdersOf = (db: Database, memberId: number): Promise<StoredOrder[]> =>
  db
    .select()
    .from(orders)
    .where(and(hasParty(memberId), inArray(orders.status, STILL_OPEN)))

/** To anyone but its two parties an order does not exist. */
export async function requireOwnOrder(db: Database, member: Member, id: string): Promise<StoredOrder> {
  const order = await findRow(db, orders, eq(orders.id, id), hasParty(member.id))
  if (!order) throw notFound('This order')
  return order
}

/** The operator may open any order. */
export async function requireOrder(db: Database, id: string): Promise<StoredOrder> {
  const order = await findRow(db, orders, eq(orders.id, id))
  if (!order) throw notFound('This order')
  return order
}

export const findOrderPaidBy = (db: Database, paymentId: string) =>
  findRow(db, orders, eq(orders.paymentId, paymentId))

/** Every change to an order starts here, so that they take turns. */
export const lockOrder = async (tx: Database, id: string): Promise<StoredOrder> =>
  onlyRow(await tx.select().from(orders).where(eq(orders.id, id)).for('no key update'))

export const updateOrder = async (tx: Database, id: string, changes: Partial<typeof orders.$inferInsert>) =>
  onlyRow(await tx.update(orders).set(changes).where(eq(orders.id, id)).returning())

export const linesOf = (db: Database, orderIds: string[]): Promise<OrderLine[]> =>
  db.select().from(orderLines).where(inArray(orderLines.orderId, orderIds)).orderBy(orderLines.position)
