import { laterOf } from '@/lib/calendar/durations'
import { UNDER_WAY } from '@/lib/orders/statuses'
import { markHoldsOut, releaseHolds } from '@/server/availability'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { unsettledClaimsOf } from '../claims/claim'
import { returnDueAt, updateOrder, type StoredOrder } from '../order'

/** The renter's word brings the gear back, unless the owner is claiming that it never came. */
async function isStillOut(tx: Database, order: StoredOrder) {
  if (order.pickedUpAt && !order.returnedDay) return true
  return (await unsettledClaimsOf(tx, order.id)).some(({ kind }) => kind === 'no_return')
}

/** Starts the overdue reminders afresh, or stops them. */
export const remindersFor = (order: StoredOrder, now: Date) => ({
  remindAt: order.isGearOut ? laterOf(returnDueAt(order), now) : null,
  overdueReferredAt: null,
})

/** Brings an order's holds and reminders into line with where its gear is. Call it after anything that may change that. */
export async function trackGear({ clock }: Runtime, tx: Database, order: StoredOrder) {
  const holdsUnits = UNDER_WAY.includes(order.status) && !order.returnConfirmedAt
  const isGearOut = holdsUnits && (await isStillOut(tx, order))
  if (holdsUnits) await markHoldsOut(tx, order.id, isGearOut)
  else await releaseHolds(tx, order.id)

  if (isGearOut === order.isGearOut) return order
  return updateOrder(tx, order.id, { isGearOut, ...remindersFor({ ...order, isGearOut }, clock.now()) })
}
