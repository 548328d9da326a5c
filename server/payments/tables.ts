import { sql } from 'drizzle-orm'
import { index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { CURRENCIES } from '@/lib/money'
import { memberId } from '@/server/accounts/tables'
import { instant } from '@/server/platform/database/columns'

/** One attempt to take money from a card: a payment intent at the provider. */
export const payments = pgTable(
  'payments',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    /** No foreign key: the payment comes first, when this is still a cart group's id. */
    orderId: uuid('order_id').notNull(),
    payerId: memberId('payer_id').notNull(),
    amountCents: integer('amount_cents').notNull(),
    currency: text('currency', { enum: CURRENCIES }).notNull(),
    /** `refused` is a capture that the provider turned down, with the hold perhaps still on the card. */
    status: text('status', { enum: ['open', 'authorised', 'refused', 'captured', 'released'] }).notNull(),
    intentId: text('intent_id').unique(),
    chargeId: text('charge_id'),
    /** Why the marketplace let the payment go, in words for the payer. */
    releaseReason: text('release_reason'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.orderId)],
)

export const paymentId = (name: string) => uuid(name).references(() => payments.id)

/** Something that the provider must do with an order's money. The row is written before the call is made. */
export const moneyMoves = pgTable(
  'money_moves',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    sequence: integer('sequence').generatedAlwaysAsIdentity(),
    orderId: uuid('order_id').notNull(),
    paymentId: paymentId('payment_id').notNull(),
    kind: text('kind', { enum: ['capture', 'release'] }).notNull(),
    amountCents: integer('amount_cents').notNull(),
    /** A `parked` move waits for the operator, and the order's later moves wait behind it. */
    status: text('status', { enum: ['waiting', 'parked', 'done', 'refused'] }).notNull(),
    attempts: integer('attempts').notNull().default(0),
    /** How many idempotency keys the provider has tied to a server error. */
    spentKeys: integer('spent_keys').notNull().default(0),
    lastError: text('last_error'),
    /** When to try next. Set exactly while the move is waiting. */
    dueAt: instant('due_at'),
    /** A worker has the move until then, by the world's clock. */
    leasedUntil: instant('leased_until'),
    createdAt: instant('created_at').notNull(),
    settledAt: instant('settled_at'),
  },
  (table) => [
    index().on(table.orderId, table.sequence),
    index().on(table.dueAt),
    uniqueIndex('money_moves_once_per_payment')
      .on(table.paymentId, table.kind)
      .where(sql`${table.kind} in ('capture', 'release')`),
  ],
)
