import { todayIn } from '@/lib/calendar/day'
import { trimExtension } from '@/server/availability'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { endOfDayIn } from '@/server/platform/zoned-time'
import { announce } from '../announce'
import { findOpenChange } from '../date-changes/date-change'
import { overdue } from '../notices/handover-notices'
import { referToOperator } from '../operator/refer-to-operator'
import { lateDaysOf, updateOrder, type StoredOrder } from '../order'
import { OVERDUE_REFERRAL_DAYS } from '../overdue'
import { findThreatenedRentals } from './threatened-rentals'

/**
 * Reminds both parties as each late day starts, until the operator is asked to act. Each day that the gear comes to
 * hold is also taken out of an open extension, for as long as there is one.
 */
export async function remindOverdue(runtime: Runtime, tx: Database, order: StoredOrder) {
  const now = runtime.clock.now()
  const change = await findOpenChange(tx, order.id)
  if (change) await trimExtension(tx, order.id, change.id, now)

  const days = lateDaysOf(order, now)
  const midnight = endOfDayIn(todayIn(order.timeZone, now), order.timeZone)
  if (days >= OVERDUE_REFERRAL_DAYS) {
    if (!order.overdueReferredAt) await referToOperator(runtime, tx, order, `is ${days} days overdue`)
    const overdueReferredAt = order.overdueReferredAt ?? now
    return updateOrder(tx, order.id, { remindAt: change ? midnight : null, overdueReferredAt })
  }

  const [threatened] = await findThreatenedRentals(tx, [order.id], now)
  await announce(runtime, tx, order, { type: 'Overdue', by: 'system', notice: overdue(days, threatened) })
  return updateOrder(tx, order.id, { remindAt: midnight })
}
