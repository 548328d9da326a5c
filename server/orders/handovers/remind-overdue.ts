import { todayIn } from '@/lib/calendar/day'
import { endOfDayIn } from '@/lib/calendar/zoned-time'
import { OVERDUE_REFERRAL_DAYS } from '@/lib/order/overdue'
import { trimExtension } from '@/server/availability'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce } from '../announce'
import { findOpenChange } from '../date-changes/date-change'
import { overdue } from '../notices/handover-notices'
import { referToOperator } from '../operator/refer-to-operator'
import { lateDaysOf, updateOrder, type StoredOrder } from '../order'
import { findThreatenedRentals } from './threatened-rentals'

/** Reminds both parties as each late day starts, until the operator is asked to act. */
export async function remindOverdue(runtime: Runtime, tx: Database, order: StoredOrder) {
  const now = runtime.clock.now()
  const change = await findOpenChange(tx, order.id)
  if (change) await trimExtension(tx, order.id, change.id, now)

  const days = lateDaysOf(order, now)
  if (days >= OVERDUE_REFERRAL_DAYS) {
    await referToOperator(runtime, tx, order, `is ${days} days overdue`)
    return updateOrder(tx, order.id, { remindAt: null, overdueReferredAt: now })
  }

  const [threatened] = await findThreatenedRentals(tx, [order.id], now)
  await announce(runtime, tx, order, { type: 'Overdue', by: 'system', notice: overdue(days, threatened) })
  return updateOrder(tx, order.id, { remindAt: endOfDayIn(todayIn(order.timeZone, now), order.timeZone) })
}
