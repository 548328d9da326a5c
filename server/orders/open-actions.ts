import { transitionsOpenTo, type OrderAction, type Party } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { beginAcceptance } from './accept-request'
import { cancelOrder } from './cancel-order'
import type { TakenAction } from './change-status'
import { closeRequest } from './close-request'
import { handOver } from './handovers/hand-over'
import { daysOf, hasSaidAllIsWell, isDue, type StoredOrder } from './order'
import { sayAllIsWell } from './say-all-is-well'

type Operation = (runtime: Runtime, tx: Database, order: StoredOrder, taken: TakenAction) => Promise<unknown>

/** The actions that a party takes by posting a status. A dispute takes a claim instead. */
const OPERATIONS: Partial<Record<OrderAction, Operation>> = {
  accept: beginAcceptance,
  decline: closeRequest,
  withdraw: closeRequest,
  cancel: cancelOrder,
  'pick-up': (runtime, tx, order, taken) => handOver(runtime, tx, order, 'pickup', taken),
  return: (runtime, tx, order, taken) => handOver(runtime, tx, order, 'return', taken),
  complete: sayAllIsWell,
}

/** What a party may do now. The buttons and the server's check are both this list. */
export function openActions(order: StoredOrder, party: Party, now: Date) {
  if (order.isCapturing || isDue(order, now) || hasSaidAllIsWell(order, party)) return []
  return transitionsOpenTo(party, order.status, daysOf(order, now)).flatMap(({ action, to }) => {
    const perform = OPERATIONS[action]
    return perform ? [{ action, to, perform }] : []
  })
}
