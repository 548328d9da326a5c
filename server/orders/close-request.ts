import { releaseHolds } from '@/server/availability'
import { requestRelease } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { changeStatus, type TakenAction } from './change-status'
import { requestClosed } from './notices/request-notices'
import type { StoredOrder } from './order'

/** Ends a Pending order, however it ends: the units are free at once and the hold on the card is released. */
export async function closeRequest(runtime: Runtime, tx: Database, order: StoredOrder, taken: TakenAction) {
  await releaseHolds(tx, order.id)
  await requestRelease(runtime, tx, order.paymentId, 'The request did not go ahead')
  await changeStatus(runtime, tx, order, { ...taken, notice: requestClosed })
}
