import { findSupplier, requestCapture } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import type { Author } from './announce'
import { changeStatus } from './change-status'
import { accepted } from './notices/request-notices'
import { updateOrder, type StoredOrder } from './order'

/** The order stays Pending, and cannot expire, until the provider has answered. */
export async function beginAcceptance(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  { message }: Author,
) {
  await updateOrder(tx, order.id, { isCapturing: true, acceptanceMessage: message, dueAt: null })
  await requestCapture(runtime, tx, order.paymentId)
}

export async function finishAcceptance(runtime: Runtime, tx: Database, order: StoredOrder) {
  const taken = { action: 'accept', by: 'owner', message: order.acceptanceMessage, notice: accepted } as const
  const supplier = await findSupplier(tx, order.ownerId)
  return changeStatus(runtime, tx, order, taken, { acceptedAt: runtime.clock.now(), supplier })
}
