import { and, count, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm'
import { acceptancePercent } from '@/lib/reviews/reviews'
import { updateStanding } from '@/server/accounts'
import { orderStatusChanged } from '@/server/orders'
import { orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { handleJob } from '@/server/platform/jobs/job'

const countWhere = (condition: SQL | undefined) => sql<number>`(count(*) filter (where ${condition}))::int`

async function countRecord(tx: Database, ownerId: number) {
  const { cancelled, ...answers } = onlyRow(
    await tx
      .select({
        accepted: count(orders.acceptedAt),
        refused: countWhere(inArray(orders.status, ['Declined', 'Expired'])),
        cancelled: countWhere(
          and(
            eq(orders.status, 'Canceled'),
            eq(orders.statusChangedBy, 'owner'),
            isNotNull(orders.acceptedAt),
          ),
        ),
      })
      .from(orders)
      .where(eq(orders.ownerId, ownerId)),
  )
  return { acceptancePercent: acceptancePercent(answers), cancellationCount: cancelled }
}

/** Counts an owner's acceptance rate and cancellations afresh, so repeating it does no harm. */
export const ownerRecordKeeping = handleJob(orderStatusChanged, ({ db }, { ownerId }) =>
  db.transaction((tx) => updateStanding(tx, ownerId, () => countRecord(tx, ownerId))),
)
