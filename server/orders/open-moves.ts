import { movesOpenTo, type Party, type Transition } from '@/lib/order/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { beginAcceptance } from './accept-request'
import type { Move } from './change-status'
import { closeRequest } from './close-request'
import { daysOf, type StoredOrder } from './order'
import { isDue } from './order-deadline'

type Operation = (runtime: Runtime, tx: Database, order: StoredOrder, move: Move) => Promise<void>

/** A move in the lifecycle is open to a party only if its effect on the money has an operation here. */
const OPERATIONS: Partial<Record<Transition['money'], Operation>> = {
  capture: beginAcceptance,
  release: closeRequest,
}

/** What a party may do now. The buttons and the server's check are both this list. */
export function openMoves(order: StoredOrder, party: Party, now: Date) {
  if (order.isCapturing || isDue(order, now)) return []
  return movesOpenTo(party, order.status, daysOf(order, now)).flatMap(({ to, money }) => {
    const perform = OPERATIONS[money]
    return perform ? [{ to, perform }] : []
  })
}
