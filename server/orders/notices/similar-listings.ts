import { eq } from 'drizzle-orm'
import { searchPath } from '@/lib/search/search-address'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { daysOf, type StoredOrder } from '../order'
import { orderLines } from '../tables'

/** A search for the first listing's category around its suburb, on whatever is left of the order's days. */
export async function similarListingsLink({ clock }: Runtime, db: Database, order: StoredOrder) {
  const { today } = daysOf(order, clock.now())
  const [first] = await db
    .select({ listing: listings })
    .from(orderLines)
    .innerJoin(listings, eq(listings.id, orderLines.listingId))
    .where(eq(orderLines.orderId, order.id))
    .orderBy(orderLines.position)
    .limit(1)
  if (!first || today > order.endDay) return undefined

  const { type, categoryId, suburb, lat, long } = first.listing
  const path = searchPath({
    type,
    categoryIds: categoryId === null ? [] : [categoryId],
    place: { name: suburb, lat, long },
    dates: { start: today > order.startDay ? today : order.startDay, end: order.endDay },
  })
  return { label: 'Find something similar for those dates', path }
}
