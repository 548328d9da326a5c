import { movesOpenTo, type Party, type Transition } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { beginAcceptance } from './accept-request'
import { cancelOrder } from './cancel-order'
import type { Move } from './change-status'
import { closeRequest } from './close-request'
import { handOver } from './handovers/hand-over'
import { daysOf, hasSaidAllIsWell, isDue, type StoredOrder } from './order'
import { sayAllIsWell } from './say-all-is-well'

type Operation = (runtime: Runtime, tx: Database, order: StoredOrder, move: Move) => Promise<unknown>

/** What posting a status does, by the move's effect on the money. Freezing it takes a claim instead. */
const OPERATIONS: Partial<Record<Transition['money'], Operation>> = {
  capture: beginAcceptance,
  release: closeRequest,
  'refund-by-terms': cancelOrder,
  'refund-all': cancelOrder,
  'pay-out': sayAllIsWell,
  none: (runtime, tx, order, { to, ...move }) =>
    handOver(runtime, tx, order, to === 'PickedUp' ? 'pickup' : 'return', move),
}

/** What a party may do now. The buttons and the server's check are both this list. */
export function openMoves(order: StoredOrder, party: Party, now: Date) {
  if (order.isCapturing || isDue(order, now) || hasSaidAllIsWell(order, party)) return []
  return movesOpenTo(party, order.status, daysOf(order, now)).flatMap(({ to, money }) => {
    const perform = OPERATIONS[money]
    return perform ? [{ to, perform }] : []
  })
}
