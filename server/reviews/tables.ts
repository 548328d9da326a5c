import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { partOfOrder } from '@/server/orders/tables'
import { instant, serialId } from '@/server/platform/database/columns'

export const reviews = pgTable(
  'reviews',
  {
    id: serialId(),
    orderId: partOfOrder(),
    authorId: memberId('author_id').notNull(),
    /** The other party. A renter's review also counts for each listing in the order. */
    subjectId: memberId('subject_id').notNull(),
    authorRole: text('author_role', { enum: ['renter', 'owner'] }).notNull(),
    rating: integer('rating').notNull(),
    text: text('text').notNull(),
    createdAt: instant('created_at').notNull(),
    /** When it is published even though the other party has written none. */
    dueAt: instant('due_at').notNull(),
    publishedAt: instant('published_at'),
    /** Set while the operator has it taken down. */
    takedownReason: text('takedown_reason'),
  },
  (table) => [
    unique().on(table.orderId, table.authorId),
    index().on(table.subjectId, table.publishedAt),
    index().on(table.authorId),
    index().on(table.dueAt).where(isNull(table.publishedAt)),
  ],
)

export const isPublished = isNotNull(reviews.publishedAt)

/** What the public reads, and scores are made of. */
export const isShown = and(isPublished, isNull(reviews.takedownReason))

export const isByRenter = eq(reviews.authorRole, 'renter')
