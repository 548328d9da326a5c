import { and, eq, inArray, sql } from 'drizzle-orm'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import { defineJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { moneyMoves as moves } from '../tables'

export const orderIsInDoubt = defineJob('order-is-in-doubt', z.object({ orderId: z.uuid() }))

/** The money went another way, because the provider seemed never to have sent it. */
export const isReplaced = inArray(moves.status, ['refused', 'paid_outside'])

/**
 * For a refund or transfer that the provider has made. If its row was replaced, the sum has gone twice. The row then
 * gives up its id, which leaves the provider's with no row, and so puts the order before the operator.
 */
export async function disownIfReplaced({ jobs }: Runtime, tx: Database, moveId: string) {
  const [replaced] = await tx
    .update(moves)
    .set({ id: sql`gen_random_uuid()` })
    .where(and(eq(moves.id, moveId), isReplaced))
    .returning({ orderId: moves.orderId })
  if (replaced) await jobs.enqueue(tx, orderIsInDoubt, replaced)
}
