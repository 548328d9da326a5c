import { and, eq, inArray } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { orderEvents, orderLines, orders } from './tables'

/** Takes an owner's address, and a renter's notes, out of their finished orders. */
export async function erasePickupDetails(tx: Database, memberId: number) {
  const lent = tx.select({ id: orders.id }).from(orders).where(eq(orders.ownerId, memberId))
  await tx
    .update(orderLines)
    .set({ pickupAddress: '', pickupHours: '' })
    .where(inArray(orderLines.orderId, lent))
  await tx.update(orders).set({ note: null }).where(eq(orders.renterId, memberId))
  // The note is also the message of the request, on the timeline.
  const rented = tx.select({ id: orders.id }).from(orders).where(eq(orders.renterId, memberId))
  await tx
    .update(orderEvents)
    .set({ message: null })
    .where(and(inArray(orderEvents.orderId, rented), eq(orderEvents.type, 'Pending')))
}
