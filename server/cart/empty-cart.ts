import { eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { endCheckout } from './group-checkout'
import { lockCart, readGroups } from './group'
import { cartGroups } from './tables'

/** Ends its checkouts too, so that no payment under way can become an order. */
export async function emptyCart(runtime: Runtime, tx: Database, renter: Member) {
  await lockCart(tx, renter.id)
  for (const { checkout } of await readGroups(tx, renter)) {
    if (checkout) await endCheckout(runtime, tx, checkout.paymentId, 'Your cart was emptied')
  }
  await tx.delete(cartGroups).where(eq(cartGroups.renterId, renter.id))
}
