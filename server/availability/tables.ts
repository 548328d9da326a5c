import { boolean, date, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { partOfListing } from '@/server/listings/tables'
import { instant } from '@/server/platform/database/columns'

export const blockedDays = pgTable(
  'blocked_days',
  {
    listingId: partOfListing(),
    day: date('day').notNull(),
    /** Each source keeps its own rows, so that lifting one block leaves another on the same day. */
    source: text('source', { enum: ['owner'] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.listingId, table.day, table.source] })],
)

/** Holiday mode. It belongs to the owner, so it also blocks the listings that they make later. */
export const holidayDays = pgTable(
  'holiday_days',
  { ownerId: memberId('owner_id').notNull(), day: date('day').notNull() },
  (table) => [primaryKey({ columns: [table.ownerId, table.day] })],
)

export const holds = pgTable(
  'holds',
  {
    /** No foreign key: a checkout holds units before its order exists, and an extension under its own id. */
    orderId: uuid('order_id').notNull(),
    listingId: partOfListing(),
    startDay: date('start_day').notNull(),
    endDay: date('end_day').notNull(),
    quantity: integer('quantity').notNull(),
    /** A checkout's hold lapses; an order's does not. */
    expiresAt: instant('expires_at'),
    /** The renter has the gear. Past `endDay` it is overdue, and holds today and tomorrow too. */
    isOut: boolean('is_out').notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.listingId] }),
    index().on(table.listingId, table.endDay),
  ],
)
