import { adminRoutes } from '@/lib/routes/admin-routes'
import { listOperators } from '@/server/accounts'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce } from '../announce'
import { referred } from '../notices/operator-notices'
import type { StoredOrder } from '../order'

/** Tells the parties and every operator that an order needs a person. `problem` finishes "The order …". */
export async function referToOperator(runtime: Runtime, tx: Database, order: StoredOrder, problem: string) {
  await announce(runtime, tx, order, { type: 'Referred', by: 'system', notice: referred(problem) })
  for (const { id } of await listOperators(tx)) {
    await notifyMember(runtime, tx, id, {
      subject: `Order ${order.number} needs you`,
      paragraphs: [`Order ${order.number} (${order.id}) ${problem}. It is in your queue.`],
      action: { label: 'Open the order', path: adminRoutes.order(order.id) },
    })
  }
}
