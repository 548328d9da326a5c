import type { Member } from '@/server/accounts'
import { orders } from '@/server/orders/tables'
import { isRefusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { playHistory } from '../history'
import { queueQueries } from './queue-queries'
import { recordStep, STEPS } from './steps'

/**
 * The last step. It is one transaction, so an interruption leaves none of it, and no worker meets an order whose
 * deadline passed months ago.
 */
export async function seedHistory(runtime: Runtime, members: Map<string, Member>) {
  await runtime.db.transaction(async (tx) => {
    queueQueries(tx)
    // Only the sandbox takes a payment in the past, and a past must not be written under somebody's own orders.
    if (!runtime.config.stripe && (await tx.$count(orders)) === 0) {
      await tx
        .transaction((db) => playHistory({ ...runtime, db }, members))
        .catch((error: unknown) => {
          // A developer can use the site while it is seeded, and may have changed a listing that a story needs.
          if (!isRefusal(error)) throw error
          runtime.log.warn({ err: error }, 'the demo has no history, because part of it was refused')
        })
    }
    await recordStep(tx, STEPS.finished)
  })
}
