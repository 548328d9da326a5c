import { setHoldsEnd, releaseHolds } from '@/server/availability'
import { requestRefund, requestRelease } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce, type Author } from '../announce'
import { remindersFor } from '../handovers/track-gear'
import { changeApplied, changeDropped } from '../notices/date-change-notices'
import { isDue, returnDueAt, updateOrder, type StoredOrder } from '../order'
import { findOpenChange, takesDateChanges, updateChange, type StoredChange } from './date-change'

const DROPPED = {
  rejected: 'DateChangeRejected',
  withdrawn: 'DateChangeWithdrawn',
  lapsed: 'DateChangeLapsed',
} as const

async function close({ clock }: Runtime, tx: Database, { id }: StoredChange, status: StoredChange['status']) {
  await releaseHolds(tx, id)
  await updateChange(tx, id, { status, dueAt: null, closedAt: clock.now() })
}

/** Ends a proposal that changes nothing: its extra days are freed, and so is any hold on the card. */
export async function dropChange(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  change: StoredChange,
  status: keyof typeof DROPPED,
  author: Author = { by: 'system' },
) {
  await close(runtime, tx, change, status)
  if (change.paymentId && change.status !== 'charging') {
    await requestRelease(runtime, tx, change.paymentId, 'The new return date is no longer on offer')
  }
  await announce(runtime, tx, order, {
    ...author,
    type: DROPPED[status],
    notice: changeDropped(change, status),
  })
}

/** Gives the order its new return day and price. A dearer change has been paid for; a cheaper one is refunded here. */
export async function applyChange(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  change: StoredChange,
  author: Author,
) {
  const { orderId, endDay, price, differenceCents } = change
  await close(runtime, tx, change, 'applied')
  await setHoldsEnd(tx, orderId, endDay)
  await requestRefund(runtime, tx, {
    orderId,
    amountCents: Math.max(0, -differenceCents),
    reason: 'Earlier return',
  })

  const changed = await updateOrder(tx, orderId, {
    endDay,
    price,
    dueAt: order.status === 'Accepted' ? returnDueAt({ ...order, endDay }) : null,
    ...remindersFor({ ...order, endDay }, runtime.clock.now()),
  })
  await announce(runtime, tx, changed, {
    ...author,
    type: 'DateChangeApplied',
    endDay,
    notice: changeApplied(change),
  })
}

export async function lapseIfDue(runtime: Runtime, tx: Database, order: StoredOrder) {
  const change = await findOpenChange(tx, order.id)
  if (change && isDue(change, runtime.clock.now())) await dropChange(runtime, tx, order, change, 'lapsed')
}

/** For an order whose status has changed. A change whose card is being charged waits for the provider's answer. */
export async function lapseIfOvertaken(runtime: Runtime, tx: Database, order: StoredOrder) {
  const change = takesDateChanges(order) ? undefined : await findOpenChange(tx, order.id)
  if (change && change.status !== 'charging') await dropChange(runtime, tx, order, change, 'lapsed')
}
