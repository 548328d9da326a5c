import type { Party } from '@/lib/orders/lifecycle'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { lockOrder, requireOwnOrder, roleOf, type StoredOrder } from './order'
import { actIfDue } from './order-deadline'

/**
 * Runs `work` on the locked order. A deadline takes effect at its time, not when the sweep gets to it: both
 * one that came before the work, and one that the work uncovers, as when a late claim is withdrawn.
 */
export async function withLockedOrder<Result>(
  runtime: Runtime,
  orderId: string,
  work: (tx: Database, order: StoredOrder) => Promise<Result>,
) {
  await actIfDue(runtime, orderId)
  const result = await runtime.db.transaction(async (tx) => work(tx, await lockOrder(tx, orderId)))
  await actIfDue(runtime, orderId)
  return result
}

/** The same, for one of the order's parties. */
export async function actOnOrder<Result>(
  runtime: Runtime,
  member: Member,
  orderId: string,
  work: (tx: Database, order: StoredOrder, party: Party) => Promise<Result>,
) {
  const { id } = await requireOwnOrder(runtime.db, member, orderId)
  return withLockedOrder(runtime, id, (tx, order) => work(tx, order, roleOf(order, member)))
}
