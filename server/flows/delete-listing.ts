import { and, eq, inArray } from 'drizzle-orm'
import { STILL_OPEN } from '@/lib/orders/statuses'
import type { Member } from '@/server/accounts'
import { withdrawListings } from '@/server/cart'
import { eraseListing, lockOwnListings, requireOwnListing } from '@/server/listings'
import { orderLines, orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

async function hasOpenOrder(tx: Database, listingId: number) {
  const [open] = await tx
    .select({ id: orders.id })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(eq(orderLines.listingId, listingId), inArray(orders.status, STILL_OPEN)))
    .limit(1)
  return open !== undefined
}

/** Carts come first because their locks do. A refusal undoes what was done to them. */
export const deleteListing = (runtime: Runtime, owner: Member, id: number) =>
  runtime.db.transaction(async (tx) => {
    await requireOwnListing(tx, owner.id, id)
    await withdrawListings(runtime, tx, [id])
    await lockOwnListings(tx, owner.id, [id])
    if (await hasOpenOrder(tx, id)) {
      throw conflict(
        'This listing has open orders, so it cannot be deleted yet. You can unpublish it instead.',
      )
    }
    await eraseListing(tx, id)
  })
