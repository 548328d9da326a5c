import { eq, type SQL } from 'drizzle-orm'
import { publicName } from '@/lib/accounts/account-rules'
import type { Review } from '@/lib/api/contracts/reviews'
import type { Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { reviews } from './tables'

export type StoredReview = typeof reviews.$inferSelect

export const selectReviews = (db: Database, where: SQL | undefined) =>
  db
    .select({ review: reviews, author: members })
    .from(reviews)
    .innerJoin(members, eq(members.id, reviews.authorId))
    .where(where)

export const presentReview = ({ review, author }: { review: StoredReview; author: Member }): Review => ({
  id: review.id,
  rating: review.rating,
  text: review.text,
  author: {
    slug: author.slug,
    name: publicName(author.firstName, author.lastName),
    avatar: author.avatarUrl,
  },
  author_role: review.authorRole,
  created_at: review.createdAt.toISOString(),
})
