import { todayIn } from '@/lib/calendar/day'
import { addMs, laterOf } from '@/lib/calendar/durations'
import type { HandoverKind } from '@/lib/orders/handovers'
import { CLAIM_WINDOW_MS, type Actor } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce, type Author } from '../announce'
import { changeStatus } from '../change-status'
import { handoverRecorded, pickedUp, returned } from '../notices/handover-notices'
import { returnDueAt, updateOrder, type StoredOrder } from '../order'
import { trackGear } from './track-gear'

const pickupFacts = (order: StoredOrder, _by: Actor, now: Date) => ({ pickedUpAt: order.pickedUpAt ?? now })

/** Only the owner's word starts the claim window early, so a renter cannot run it down while keeping the gear. */
function returnFacts(order: StoredOrder, by: Actor, now: Date): Partial<StoredOrder> {
  const today = todayIn(order.timeZone, now)
  if (by === 'owner' && !order.returnConfirmedAt) {
    return {
      returnedDay: order.isGearOut ? today : (order.returnedDay ?? today),
      returnConfirmedAt: now,
      claimWindowClosesAt: addMs(now, CLAIM_WINDOW_MS),
    }
  }
  return {
    returnedDay: order.returnedDay ?? (by === 'system' ? order.endDay : today),
    claimWindowClosesAt:
      order.claimWindowClosesAt ?? addMs(laterOf(returnDueAt(order), now), CLAIM_WINDOW_MS),
  }
}

const HANDOVERS = {
  pickup: {
    from: ['Accepted'],
    action: 'pick-up',
    event: 'PickupRecorded',
    facts: pickupFacts,
    notice: pickedUp,
  },
  return: {
    from: ['Accepted', 'PickedUp'],
    action: 'return',
    event: 'ReturnRecorded',
    facts: returnFacts,
    notice: returned,
  },
} as const

/** Takes somebody's word that the gear changed hands. If the status says so already, or is frozen, it is only noted. */
export async function handOver(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  kind: HandoverKind,
  { by, message }: Author,
) {
  const now = runtime.clock.now()
  const { from, action, event, facts, notice } = HANDOVERS[kind]
  const changes: Partial<StoredOrder> = {
    ...facts(order, by, now),
    pickupConfirmedAt: order.pickupConfirmedAt ?? (by === 'renter' ? now : null),
  }

  if (from.some((status) => status === order.status)) {
    const changed = await changeStatus(runtime, tx, order, { action, by, message, notice }, changes)
    return trackGear(runtime, tx, changed)
  }
  const dueAt = order.status === 'Returned' ? changes.claimWindowClosesAt : undefined
  const noted = await updateOrder(tx, order.id, { ...changes, dueAt })
  await announce(runtime, tx, noted, { type: event, by, message, notice: handoverRecorded(kind) })
  return trackGear(runtime, tx, noted)
}
