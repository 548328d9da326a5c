import type Stripe from 'stripe'
import { bigint, boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import type { PayoutInterval } from '@/lib/payments/payout-rules'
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
    /** Set while a captured charge's money is pending. */
    settlesAt: instant('settles_at'),
    cancellationReason: text('cancellation_reason'),
    canceledAt: instant('canceled_at'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    index().on(table.transferGroup),
    index().on(table.captureBefore),
    index().on(table.settlesAt),
    index().on(table.chargeId),
    index().on(table.createdAt, table.id),
  ],
)

const intentId = () =>
  text('intent_id')
    .notNull()
    .references(() => sandboxPaymentIntents.id)

export const sandboxRefunds = pgTable(
  'sandbox_refunds',
  {
    id: text('id').primaryKey(),
    intentId: intentId(),
    amount: integer('amount').notNull(),
    status: text('status', { enum: ['pending', 'succeeded', 'failed'] }).notNull(),
    /** The available balance has not covered it, so its money has not left. */
    lacksFunds: boolean('lacks_funds').notNull().default(false),
    metadata: metadata(),
    /** Set while the card's bank has yet to have its last word, or the refund waits for funds. */
    changesAt: instant('changes_at'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.intentId), index().on(table.changesAt), index().on(table.createdAt, table.id)],
)

export const sandboxDisputes = pgTable('sandbox_disputes', {
  id: text('id').primaryKey(),
  intentId: intentId().unique(),
  /** Unset when the whole charge is disputed. */
  amount: integer('amount'),
  /** Those that start with `warning` are an inquiry's. */
  status: text('status', {
    enum: [
      'warning_needs_response',
      'warning_under_review',
      'warning_closed',
      'needs_response',
      'won',
      'lost',
    ],
  }).notNull(),
  evidenceDueAt: instant('evidence_due_at').notNull(),
  createdAt: instant('created_at').notNull(),
})

/** Money between the platform's balance and its own bank account: a top-up or, below zero, a payout. */
export const sandboxBankTransfers = pgTable('sandbox_bank_transfers', {
  id: text('id').primaryKey(),
  amount: bigint('amount', { mode: 'number' }).notNull(),
  createdAt: instant('created_at').notNull(),
})

/** One row while the platform's payouts are automatic. */
export const sandboxPayoutSchedule = pgTable('sandbox_payout_schedule', {
  id: boolean('id').primaryKey().default(true),
  interval: text('interval').$type<Exclude<PayoutInterval, 'manual'>>().notNull(),
  nextPayoutAt: instant('next_payout_at').notNull(),
})

export const sandboxAccounts = pgTable('sandbox_accounts', {
  id: text('id').primaryKey(),
  displayName: text('display_name').notNull(),
  isOnboarded: boolean('is_onboarded').notNull().default(false),
  isMerchant: boolean('is_merchant').notNull().default(false),
  isClosed: boolean('is_closed').notNull().default(false),
  /** A `closed` bank account looks sound until a payout to it fails, which makes it `errored`. */
  bank: text('bank', { enum: ['working', 'closed', 'errored', 'none'] })
    .notNull()
    .default('working'),
  bankGivenAt: instant('bank_given_at'),
  metadata: metadata(),
  createdAt: instant('created_at').notNull(),
})

const accountId = () =>
  text('account_id')
    .notNull()
    .references(() => sandboxAccounts.id)

/** From a connected account to its owner's bank. */
export const sandboxBankPayouts = pgTable(
  'sandbox_bank_payouts',
  {
    id: text('id').primaryKey(),
    accountId: accountId(),
    amount: integer('amount').notNull(),
    status: text('status', { enum: ['in_transit', 'paid', 'failed'] }).notNull(),
    arrivesAt: instant('arrives_at').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.accountId)],
)

/** Stripe's error codes for the steps of Connect's set-up that the platform has yet to take. */
export const sandboxUnfinishedSetUp = pgTable('sandbox_unfinished_set_up', {
  code: text('code').primaryKey(),
})

export const sandboxAccountLinks = pgTable('sandbox_account_links', {
  id: text('id').primaryKey(),
  accountId: accountId(),
  refreshUrl: text('refresh_url').notNull(),
  returnUrl: text('return_url').notNull(),
  /** By the world's clock. Using the link ends it at once. */
  expiresAt: instant('expires_at').notNull(),
})

export const sandboxTransfers = pgTable(
  'sandbox_transfers',
  {
    id: text('id').primaryKey(),
    /** The intent whose charge is the transfer's source. */
    intentId: intentId(),
    accountId: accountId(),
    amount: integer('amount').notNull(),
    amountReversed: integer('amount_reversed').notNull().default(0),
    description: text('description'),
    metadata: metadata(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.intentId), index().on(table.accountId), index().on(table.createdAt, table.id)],
)

export const sandboxVerificationSessions = pgTable('sandbox_verification_sessions', {
  id: text('id').primaryKey(),
  /** Of the latest submission. */
  outcome: text('outcome', { enum: ['verified', 'failed', 'processing'] }),
  reportId: text('report_id'),
  documentName: jsonb('document_name').$type<Record<'first_name' | 'last_name', string>>(),
  isCanceled: boolean('is_canceled').notNull().default(false),
  isRedacted: boolean('is_redacted').notNull().default(false),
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
