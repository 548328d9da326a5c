import { HANDOVER_KINDS, type HandoverKind } from '@/lib/orders/handovers'
import type { Party } from '@/lib/orders/lifecycle'
import { UNDER_WAY } from '@/lib/orders/statuses'
import { daysOf, type StoredOrder } from '../order'
import type { handovers } from '../tables'

type StoredHandover = typeof handovers.$inferSelect

/** A pickup is recorded before the return, so that its photos cannot be taken afterwards. */
function isTimeFor(kind: HandoverKind, order: StoredOrder, now: Date) {
  const { today, pickupDay } = daysOf(order, now)
  if (kind === 'pickup') return today >= pickupDay && !order.returnedDay
  return order.pickedUpAt !== null || order.returnedDay !== null
}

/** Each party may record each handover once, disputed or not. */
export function openHandovers(order: StoredOrder, party: Party, recorded: StoredHandover[], now: Date) {
  if (!UNDER_WAY.includes(order.status)) return []
  const own = recorded.filter(({ by }) => by === party).map(({ kind }) => kind)
  return HANDOVER_KINDS.filter((kind) => isTimeFor(kind, order, now) && !own.includes(kind))
}
