import { date, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core'
import type { Price } from '@/lib/pricing/price'
import { memberId } from '@/server/accounts/tables'
import { partOfListing } from '@/server/listings/tables'
import { paymentId } from '@/server/payments/tables'
import { instant, serialId } from '@/server/platform/database/columns'

export const cartGroups = pgTable(
  'cart_groups',
  {
    /** Becomes the order's id. */
    id: uuid('id').primaryKey().defaultRandom(),
    renterId: memberId('renter_id').notNull(),
    ownerId: memberId('owner_id').notNull(),
    startDay: date('start_day').notNull(),
    endDay: date('end_day').notNull(),
    /** Wishes for the owner. The times are HH:MM in the group's time zone. */
    pickupTime: text('pickup_time'),
    returnTime: text('return_time'),
    note: text('note'),
  },
  (table) => [index().on(table.renterId)],
)

const partOfGroup = () =>
  uuid('group_id')
    .notNull()
    .references(() => cartGroups.id, { onDelete: 'cascade' })

export const cartLines = pgTable(
  'cart_lines',
  {
    id: serialId(),
    groupId: partOfGroup(),
    listingId: partOfListing(),
    quantity: integer('quantity').notNull(),
  },
  (table) => [unique().on(table.groupId, table.listingId), index().on(table.listingId)],
)

/** The one payment that can turn a group into an order. It outlives its hold, for a card that is entered late. */
export const checkouts = pgTable('checkouts', {
  groupId: partOfGroup().primaryKey(),
  paymentId: paymentId('payment_id').notNull().unique(),
  /** What the renter agreed to. */
  price: jsonb('itemised_price').$type<Price>().notNull(),
  heldUntil: instant('held_until').notNull(),
})
