import type Stripe from 'stripe'
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '@/server/platform/database/columns'

const metadata = () => jsonb('metadata').$type<Record<string, string>>().notNull()

/** The provider's own books: nothing here refers to the marketplace's tables, and no feature reads it. */
export const sandboxPaymentIntents = pgTable(
  'sandbox_payment_intents',
  {
    id: text('id').primaryKey(),
    clientSecret: text('client_secret').notNull().unique(),
    status: text('status').$type<Stripe.PaymentIntent.Status>().notNull(),
    amount: integer('amount').notNull(),
    amountReceived: integer('amount_received').notNull().default(0),
    currency: text('currency').notNull(),
    description: text('description'),
    transferGroup: text('transfer_group'),
    metadata: metadata(),
    /** The test card that was last entered. */
    card: text('card'),
    chargeId: text('charge_id'),
    /** Set while an authorisation waits to be captured. */
    captureBefore: instant('capture_before'),
    cancellationReason: text('cancellation_reason'),
    canceledAt: instant('canceled_at'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.transferGroup), index().on(table.captureBefore)],
)

export const sandboxVerificationSessions = pgTable('sandbox_verification_sessions', {
  id: text('id').primaryKey(),
  outcome: text('outcome', { enum: ['verified', 'failed'] }),
  returnUrl: text('return_url').notNull(),
  metadata: metadata(),
  createdAt: instant('created_at').notNull(),
})

export const sandboxIdempotencyKeys = pgTable('sandbox_idempotency_keys', {
  key: text('key').primaryKey(),
  /** The path and parameters that the key was first used with. */
  request: text('request').notNull(),
  status: integer('status').notNull(),
  body: jsonb('body').$type<object>().notNull(),
  expiresAt: instant('expires_at').notNull(),
})
