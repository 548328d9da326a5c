import { afterEach } from 'vitest'
import { orderReminders } from '@/server/orders/notices/tables'
import { orders } from '@/server/orders/tables'

/** A file's tests share a clock. Without this, each move of it would also play out every earlier test's orders. */
export function abandonOrdersAfterEach(site) {
  afterEach(async () => {
    await site.runtime.db.update(orders).set({ dueAt: null, remindAt: null })
    await site.runtime.db.delete(orderReminders)
  })
}
