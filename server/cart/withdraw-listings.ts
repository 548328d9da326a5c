import { and, eq, inArray, notExists } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { endCheckout } from './group-checkout'
import { lockCart } from './group'
import { cartGroups, cartLines, checkouts } from './tables'

/** Carts are locked in order of renter, so that two withdrawals queue and never deadlock. */
const groupsHolding = (tx: Database, listingIds: number[]) =>
  tx
    .selectDistinct({ id: cartGroups.id, renterId: cartGroups.renterId, paymentId: checkouts.paymentId })
    .from(cartLines)
    .innerJoin(cartGroups, eq(cartGroups.id, cartLines.groupId))
    .leftJoin(checkouts, eq(checkouts.groupId, cartGroups.id))
    .where(inArray(cartLines.listingId, listingIds))
    .orderBy(cartGroups.renterId)

/** Takes listings out of every cart and ends the checkouts that they were in. Call it before locking them. */
export async function withdrawListings(runtime: Runtime, tx: Database, listingIds: number[]) {
  for (const { renterId } of await groupsHolding(tx, listingIds)) await lockCart(tx, renterId)

  // Read again, because a renter may have started or finished paying while we waited.
  for (const { id, paymentId } of await groupsHolding(tx, listingIds)) {
    if (paymentId) await endCheckout(runtime, tx, paymentId, 'A listing in this order is no longer listed')
    const isInGroup = eq(cartLines.groupId, id)
    await tx.delete(cartLines).where(and(isInGroup, inArray(cartLines.listingId, listingIds)))
    await tx
      .delete(cartGroups)
      .where(and(eq(cartGroups.id, id), notExists(tx.select().from(cartLines).where(isInGroup))))
  }
}
