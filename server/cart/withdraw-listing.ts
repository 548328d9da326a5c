import { and, eq, notExists } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { endCheckout } from './checkout'
import { lockCart } from './group'
import { cartGroups, cartLines, checkouts } from './tables'

/** Carts are locked in order of renter, so that two withdrawals queue and never deadlock. */
const groupsHolding = (tx: Database, listingId: number) =>
  tx
    .select({ id: cartGroups.id, renterId: cartGroups.renterId, paymentId: checkouts.paymentId })
    .from(cartLines)
    .innerJoin(cartGroups, eq(cartGroups.id, cartLines.groupId))
    .leftJoin(checkouts, eq(checkouts.groupId, cartGroups.id))
    .where(eq(cartLines.listingId, listingId))
    .orderBy(cartGroups.renterId)

/** Takes a listing out of every cart and ends the checkouts that it was in. Call it before locking the listing. */
export async function withdrawListing(runtime: Runtime, tx: Database, listingId: number) {
  for (const { renterId } of await groupsHolding(tx, listingId)) await lockCart(tx, renterId)

  // Read again, because a renter may have started or finished paying while we waited.
  for (const { id, paymentId } of await groupsHolding(tx, listingId)) {
    if (paymentId) await endCheckout(runtime, tx, paymentId, 'A listing in this order is no longer listed')
    const isInGroup = eq(cartLines.groupId, id)
    await tx.delete(cartLines).where(and(isInGroup, eq(cartLines.listingId, listingId)))
    await tx
      .delete(cartGroups)
      .where(and(eq(cartGroups.id, id), notExists(tx.select().from(cartLines).where(isInGroup))))
  }
}
