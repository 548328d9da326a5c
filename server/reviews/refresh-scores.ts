import { and, avg, count, eq, inArray, sql } from 'drizzle-orm'
import { updateStanding } from '@/server/accounts'
import { lockListings, recordListingScore } from '@/server/listings'
import { linesOf } from '@/server/orders'
import { orderLines } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { isByRenter, isShown, reviews } from './tables'

const score = { reviewScore: sql`coalesce(${avg(reviews.rating)}, 0)`.mapWith(Number), reviewCount: count() }

export const refreshMemberScore = (tx: Database, memberId: number) =>
  updateStanding(tx, memberId, async () =>
    onlyRow(
      await tx
        .select(score)
        .from(reviews)
        .where(and(eq(reviews.subjectId, memberId), isShown)),
    ),
  )

/** A renter's review counts for every listing in the order. */
export async function refreshListingScores(tx: Database, orderId: string) {
  const listingIds = (await linesOf(tx, [orderId])).map(({ listingId }) => listingId)
  await lockListings(tx, listingIds)

  const scores = await tx
    .select({ listingId: orderLines.listingId, ...score })
    .from(reviews)
    .innerJoin(orderLines, eq(orderLines.orderId, reviews.orderId))
    .where(and(inArray(orderLines.listingId, listingIds), isByRenter, isShown))
    .groupBy(orderLines.listingId)
  for (const id of listingIds) {
    const { reviewScore = 0, reviewCount = 0 } = scores.find(({ listingId }) => listingId === id) ?? {}
    await recordListingScore(tx, id, { reviewScore, reviewCount })
  }
}
