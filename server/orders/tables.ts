import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core'
import { LISTING_TYPES } from '@/lib/listing/fields'
import { CURRENCIES } from '@/lib/money'
import type { CANCELLATION_HOURS } from '@/lib/order/cancellation-terms'
import { ORDER_STATUSES, type Actor } from '@/lib/order/lifecycle'
import type { PriceInfo } from '@/lib/pricing'
import { memberId } from '@/server/accounts/tables'
import { chats } from '@/server/messaging/tables'
import { paymentId } from '@/server/payments/tables'
import { photos } from '@/server/photos/tables'
import { instant, serialId } from '@/server/platform/database/columns'

export const orders = pgTable(
  'orders',
  {
    /** The id that the cart group had. */
    id: uuid('id').primaryKey(),
    /** Counts orders as they are placed, which also orders two placed in one instant. */
    number: integer('number').generatedAlwaysAsIdentity().unique(),
    renterId: memberId('renter_id').notNull(),
    ownerId: memberId('owner_id').notNull(),
    chatId: integer('chat_id')
      .notNull()
      .references(() => chats.id),
    /** The payment that placed the order. */
    paymentId: paymentId('payment_id').notNull().unique(),

    status: text('status', { enum: ORDER_STATUSES }).notNull(),
    /** Who made the move that led to `status`, and so may repeat it. */
    movedBy: text('moved_by').$type<Actor>().notNull(),
    /** When the system acts, unless somebody else has by then. */
    dueAt: instant('due_at'),
    /** The owner has accepted and the capture is not settled. Nothing else moves the order meanwhile. */
    isCapturing: boolean('is_capturing').notNull().default(false),
    /** The owner's words, kept until the acceptance takes effect. */
    acceptanceMessage: text('acceptance_message'),
    acceptedAt: instant('accepted_at'),
    createdAt: instant('created_at').notNull(),

    startDay: date('start_day').notNull(),
    endDay: date('end_day').notNull(),
    timeZone: text('time_zone').notNull(),
    currency: text('currency', { enum: CURRENCIES }).notNull(),
    price: jsonb('price').$type<PriceInfo>().notNull(),
    studentPercent: integer('student_percent').notNull(),
    chargeEveryDay: boolean('charge_every_day').notNull(),
    commissionPercent: doublePrecision('commission_percent').notNull(),
    cancellationTerms: jsonb('cancellation_terms')
      .$type<Record<keyof typeof CANCELLATION_HOURS, number>>()
      .notNull(),
  },
  (table) => [
    index().on(table.renterId, table.number),
    index().on(table.ownerId, table.number),
    index().on(table.dueAt),
  ],
)

const partOfOrder = () =>
  uuid('order_id')
    .notNull()
    .references(() => orders.id)

/** A listing as it was when the order was placed. */
export const orderLines = pgTable(
  'order_lines',
  {
    orderId: partOfOrder(),
    position: integer('position').notNull(),
    /** No foreign key: the record outlives the listing. */
    listingId: integer('listing_id').notNull(),
    type: text('type', { enum: LISTING_TYPES }).notNull(),
    slug: text('slug').notNull(),
    name: text('name').notNull(),
    photoId: uuid('photo_id').references(() => photos.id),
    quantity: integer('quantity').notNull(),
    price: integer('price').notNull(),
    deposit: integer('deposit').notNull(),
    replacementValue: integer('replacement_value').notNull(),
    kit: jsonb('kit').$type<{ name: string; quantity: number }[]>().notNull(),
    houseRules: text('house_rules').notNull(),
    suburb: text('suburb').notNull(),
    pickupAddress: text('pickup_address').notNull(),
    pickupHours: text('pickup_hours').notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.position] }), index().on(table.listingId)],
)

export const orderEvents = pgTable(
  'order_events',
  {
    id: serialId(),
    orderId: partOfOrder(),
    /** For a move, the status that it led to. */
    type: text('type').notNull(),
    by: text('actor').$type<Actor>().notNull(),
    message: text('message'),
    at: instant('at').notNull(),
  },
  (table) => [index().on(table.orderId)],
)
