import { and, desc, eq, inArray, type SQL } from 'drizzle-orm'
import type { PublicListing } from '@/lib/api/contracts/listings'
import type { Review } from '@/lib/api/contracts/reviews'
import { orderLines } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { presentReview, selectReviews } from './read-reviews'
import { isByRenter, isShown, reviews } from './tables'

const PAGE_SIZE = 10

async function listPublished(db: Database, condition: SQL | undefined, page: number) {
  const where = and(isShown, condition)
  const [rows, total] = await Promise.all([
    selectReviews(db, where)
      .orderBy(desc(reviews.createdAt), desc(reviews.id))
      .limit(PAGE_SIZE)
      .offset(offsetOf(page, PAGE_SIZE)),
    db.$count(reviews, where),
  ])
  return pageOf(rows.map(presentReview), total, page, PAGE_SIZE)
}

export const listMemberReviews = ({ db }: Runtime, member: { id: number }, page: number) =>
  listPublished(db, eq(reviews.subjectId, member.id), page)

export async function listListingReviews({ db }: Runtime, listing: PublicListing, page: number) {
  if (listing.reviews_count === 0) return pageOf<Review>([], 0, page, PAGE_SIZE)
  const itsOrders = db
    .select({ id: orderLines.orderId })
    .from(orderLines)
    .where(eq(orderLines.listingId, listing.id))
  return listPublished(db, and(isByRenter, inArray(reviews.orderId, itsOrders)), page)
}
