import type { Database } from '@/server/platform/database/database'
import { broadcast } from '@/server/platform/realtime'
import type { Runtime } from '@/server/platform/runtime'
import { countOrderBadges } from './count-orders'
import type { StoredOrder } from './order'

/** Tells both parties' open pages that the order has changed, or its owner that it is a new request. */
export async function broadcastOrder(runtime: Runtime, tx: Database, stored: StoredOrder, isNew = false) {
  const order = { order_id: stored.id, status: stored.status }
  for (const memberId of [stored.renterId, stored.ownerId]) {
    const { active, pending } = await countOrderBadges(tx, memberId)
    if (isNew && memberId === stored.ownerId)
      await broadcast(runtime, tx, memberId, 'pending', { pending, order })
    else await broadcast(runtime, tx, memberId, 'rentals', { active, pending, order })
  }
}
