import { sql } from 'drizzle-orm'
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
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import type { Handover } from '@/lib/api/contracts/orders-parts'
import { LISTING_TYPES } from '@/lib/listings/listing'
import type { CancellationTerms, CancellationTier } from '@/lib/orders/cancellation-terms'
import { CLAIM_KINDS, CLAIM_STATUSES, type ClaimItem } from '@/lib/orders/claims'
import { DATE_CHANGE_STATUSES } from '@/lib/orders/date-changes'
import type { Supplier } from '@/lib/orders/documents/order-record'
import type { OrderEvent } from '@/lib/orders/events'
import { HANDOVER_KINDS } from '@/lib/orders/handovers'
import { ORDER_STATUSES, type Actor, type Party } from '@/lib/orders/lifecycle'
import { CURRENCIES } from '@/lib/pricing/money'
import type { Price } from '@/lib/pricing/price'
import { memberId } from '@/server/accounts/tables'
import { chats } from '@/server/messaging/tables'
import { paymentId } from '@/server/payments/tables'
import { photos } from '@/server/photos/tables'
import { instant, serialId } from '@/server/platform/database/columns'

const runningTotal = (name: string) => integer(name).notNull().default(0)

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
    /** Who took the action that led to `status`, and so may repeat it. */
    statusChangedBy: text('moved_by').$type<Actor>().notNull(),
    /** When the system acts, unless somebody else has by then. */
    dueAt: instant('due_at'),
    /** The owner has accepted and the capture is not settled. Nothing else changes its status meanwhile. */
    isCapturing: boolean('is_capturing').notNull().default(false),
    /** The owner's words, kept until the acceptance takes effect. */
    acceptanceMessage: text('acceptance_message'),
    acceptedAt: instant('accepted_at'),
    /** The owner's tax details at acceptance. Null when they had given none, and receipts then read today's. */
    supplier: jsonb('supplier').$type<Supplier>(),
    createdAt: instant('created_at').notNull(),
    completedAt: instant('completed_at'),
    /** Set when an order that was paid for is cancelled. */
    cancellationTier: text('cancellation_tier').$type<CancellationTier>(),

    pickedUpAt: instant('picked_up_at'),
    /** The renter's own word that they had the gear. */
    pickupConfirmedAt: instant('pickup_confirmed_at'),
    isGearOut: boolean('is_gear_out').notNull().default(false),
    /** The next overdue reminder. */
    remindAt: instant('remind_at'),
    /** Set while overdue gear is in the operator's queue. */
    overdueReferredAt: instant('overdue_referred_at'),
    /** The day it came back, beside `endDay`, the day it was due. */
    returnedDay: date('returned_day'),
    /** The owner's own word that it came back. */
    returnConfirmedAt: instant('return_confirmed_at'),
    claimWindowClosesAt: instant('claim_window_closes_at'),
    renterAllWellAt: instant('renter_all_well_at'),
    ownerAllWellAt: instant('owner_all_well_at'),

    /** How many times the order has become Disputed. */
    disputeCount: runningTotal('dispute_count'),
    /** When the present dispute began, and with it the claim window stood still. */
    disputedAt: instant('disputed_at'),
    statusBeforeDispute: text('status_before_dispute', { enum: ORDER_STATUSES }),
    /** Set while a dispute is in the operator's queue. */
    disputeReferredAt: instant('dispute_referred_at'),
    /** The operator has taken the dispute up, and only the operator ends it. */
    hasOperatorSteppedIn: boolean('has_operator_stepped_in').notNull().default(false),

    /** What claims have given the owner from the deposit, and the renter from the rent. */
    ownerAwardCents: runningTotal('owner_award_cents'),
    renterAwardCents: runningTotal('renter_award_cents'),
    /** How much of `price` payments has been asked to send each way, so that nothing is sent twice. */
    sentToRenterCents: runningTotal('sent_to_renter_cents'),
    sentToOwnerCents: runningTotal('sent_to_owner_cents'),

    pickupTime: text('pickup_time'),
    returnTime: text('return_time'),
    note: text('note'),

    startDay: date('start_day').notNull(),
    endDay: date('end_day').notNull(),
    timeZone: text('time_zone').notNull(),
    currency: text('currency', { enum: CURRENCIES }).notNull(),
    price: jsonb('itemised_price').$type<Price>().notNull(),
    studentPercent: integer('student_percent').notNull(),
    chargeEveryDay: boolean('charge_every_day').notNull(),
    commissionPercent: doublePrecision('commission_percent').notNull(),
    depositCostPercent: doublePrecision('deposit_cost_percent').notNull().default(0),
    cancellationTerms: jsonb('cancellation_terms').$type<CancellationTerms>().notNull(),
  },
  (table) => [
    index().on(table.renterId, table.number),
    index().on(table.ownerId, table.number),
    index().on(table.status, table.number),
    index().on(table.dueAt),
    index().on(table.remindAt),
    index().on(table.createdAt),
    index().on(table.acceptedAt),
    index().on(table.overdueReferredAt),
    index().on(table.disputeReferredAt),
  ],
)

export const partOfOrder = () =>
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
    /** For a transition, the status that it led to. */
    type: text('type').$type<OrderEvent>().notNull(),
    by: text('actor').$type<Actor>().notNull(),
    message: text('message'),
    /** The return day that was proposed or applied. */
    endDay: date('end_day'),
    at: instant('at').notNull(),
  },
  (table) => [index().on(table.orderId), index().on(table.type, table.at)],
)

const byParty = () => text('party').$type<Party>().notNull()
const photoIds = () => uuid('photo_ids').array().notNull()

/** The photos that an order's parties and the operator may open. */
export const orderPhotos = pgTable(
  'order_photos',
  {
    orderId: partOfOrder(),
    photoId: uuid('photo_id')
      .notNull()
      .references(() => photos.id),
    by: byParty(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.photoId] })],
)

/** One party's record of a pickup or a return. It is evidence, so it is never changed. */
export const handovers = pgTable(
  'handovers',
  {
    id: serialId(),
    orderId: partOfOrder(),
    kind: text('kind', { enum: HANDOVER_KINDS }).notNull(),
    by: byParty(),
    checklist: jsonb('checklist').$type<Handover['checklist']>().notNull(),
    serialNumbers: jsonb('serial_numbers').$type<Handover['serial_numbers']>().notNull(),
    note: text('note'),
    photoIds: photoIds(),
    at: instant('at').notNull(),
  },
  (table) => [unique().on(table.orderId, table.kind, table.by)],
)

export const claims = pgTable(
  'claims',
  {
    id: serialId(),
    orderId: partOfOrder(),
    /** Which of the order's disputes it belongs to. */
    disputeNumber: integer('dispute_number').notNull(),
    by: byParty(),
    items: jsonb('items').$type<ClaimItem[]>().notNull(),
    /** The leading kind of the items, and their sum. */
    kind: text('kind', { enum: CLAIM_KINDS }).notNull(),
    amountCents: integer('amount_cents').notNull(),
    status: text('status', { enum: CLAIM_STATUSES }).notNull(),
    /** What it asked for before any change. */
    firstAmountCents: integer('first_amount_cents').notNull(),
    /** A change has made it ask for more, so the other party may be looking at less. */
    wasRaised: boolean('was_raised').notNull().default(false),
    /** The other party's lower sum, for the claim's maker to take. */
    offerCents: integer('offer_cents'),
    awardedCents: integer('awarded_cents'),
    reason: text('reason').notNull(),
    photoIds: photoIds(),
    createdAt: instant('created_at').notNull(),
    settledAt: instant('settled_at'),
  },
  (table) => [
    index().on(table.orderId),
    uniqueIndex('claims_one_unsettled_per_party')
      .on(table.orderId, table.by)
      .where(sql`${table.settledAt} is null`),
  ],
)

export const claimReplies = pgTable(
  'claim_replies',
  {
    id: serialId(),
    orderId: partOfOrder(),
    claimId: integer('claim_id')
      .notNull()
      .references(() => claims.id),
    by: byParty(),
    /** The sum that the claim's maker changed it to, or that the other party offered. */
    amountCents: integer('amount_cents'),
    message: text('message'),
    photoIds: photoIds(),
    at: instant('at').notNull(),
  },
  (table) => [index().on(table.orderId)],
)

export const dateChanges = pgTable(
  'date_changes',
  {
    /** The extra days of an extension are held under this id. */
    id: uuid('id').primaryKey().defaultRandom(),
    orderId: partOfOrder(),
    by: byParty(),
    status: text('status', { enum: DATE_CHANGE_STATUSES }).notNull(),
    previousEndDay: date('previous_end_day').notNull(),
    endDay: date('end_day').notNull(),
    price: jsonb('itemised_price').$type<Price>().notNull(),
    differenceCents: integer('difference_cents').notNull(),
    message: text('message'),
    /** The renter's present attempt to pay the difference. */
    paymentId: paymentId('payment_id').unique(),
    createdAt: instant('created_at').notNull(),
    /** When it lapses. Null while the card is being charged, and once it is closed. */
    dueAt: instant('due_at'),
    closedAt: instant('closed_at'),
  },
  (table) => [
    index().on(table.dueAt),
    uniqueIndex('date_changes_one_open_per_order')
      .on(table.orderId)
      .where(sql`${table.closedAt} is null`),
  ],
)
