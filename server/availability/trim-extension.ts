import { and, eq, lte, sql } from 'drizzle-orm'
import { addDays, type Day } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { lastHeldDay } from './conditions'
import { holds } from './tables'

/** Overdue gear holds days past its own. An extension gives those up, or the same units would count twice. */
export async function trimExtension(tx: Database, orderId: string, extensionId: string, now: Date) {
  const gearOut = await tx
    .select({ listingId: holds.listingId, lastDay: sql<Day>`to_char(${lastHeldDay(now)}, 'YYYY-MM-DD')` })
    .from(holds)
    .innerJoin(listings, eq(listings.id, holds.listingId))
    .where(and(eq(holds.holderId, orderId), eq(holds.isOut, true)))

  for (const { listingId, lastDay } of gearOut) {
    const extension = and(eq(holds.holderId, extensionId), eq(holds.listingId, listingId))
    await tx.delete(holds).where(and(extension, lte(holds.endDay, lastDay)))
    await tx
      .update(holds)
      .set({ startDay: addDays(lastDay, 1) })
      .where(extension)
  }
}
