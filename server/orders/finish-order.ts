import type { Actor } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { changeStatus, type TakenAction } from './change-status'
import { trackGear } from './handovers/track-gear'
import { completed } from './notices/ending-notices'
import type { StoredOrder } from './order'
import { sendMoney } from './refunds-and-payouts/send-deposit-and-rent'

/** Ends an order that was paid for: its units are freed and all of its money is shared out. */
export async function finishOrder(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  taken: TakenAction,
  changes: Partial<StoredOrder>,
) {
  const finished = await changeStatus(runtime, tx, order, taken, changes)
  await trackGear(runtime, tx, await sendMoney(runtime, tx, finished))
}

export const completeOrder = (runtime: Runtime, tx: Database, order: StoredOrder, by: Actor) =>
  finishOrder(
    runtime,
    tx,
    order,
    { action: 'complete', by, notice: completed },
    { completedAt: runtime.clock.now() },
  )
