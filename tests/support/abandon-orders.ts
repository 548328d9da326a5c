import { afterEach } from 'vitest'
import { orderReminders } from '@/server/orders/notices/tables'
import { orders } from '@/server/orders/tables'
import { payoutProfiles } from '@/server/payments/tables'

const FAR_AHEAD = new Date('2100-01-01')

/**
 * A file's tests share a clock. Without this, each move of it would also play out every earlier test's orders, and ask
 * the provider about each of their owners.
 */
export function abandonOrdersAfterEach(site) {
  afterEach(async () => {
    await site.runtime.db.update(orders).set({ dueAt: null, remindAt: null })
    await site.runtime.db.delete(orderReminders)
    await site.runtime.db.update(payoutProfiles).set({ recheckedAt: FAR_AHEAD })
  })
}
