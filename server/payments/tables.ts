import { sql } from 'drizzle-orm'
import { bigint, boolean, date, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { PAYOUT_STATUSES } from '@/lib/payments/payout-rules'
import { CURRENCIES } from '@/lib/pricing/money'
import { memberId } from '@/server/accounts/tables'
import { instant, serialId } from '@/server/platform/database/columns'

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
  (table) => [index().on(table.orderId), index().on(table.createdAt)],
)

export const paymentId = (name: string) => uuid(name).references(() => payments.id)

const MOVE_STATUSES = [
  'waiting',
  // It waits for the operator, and the order's later moves wait behind it.
  'parked',
  // The provider has taken a refund and not yet paid it.
  'pending',
  'done',
  // The provider took a refund and then could not pay it, so it is owed again.
  'failed',
  // It moved nothing and never will. A failed refund ends here when a new row takes its place.
  'refused',
  // The operator paid it outside the marketplace, or the renter's bank did through a chargeback.
  'paid_outside',
] as const

/** Something that the provider must do with an order's money. The row is written before the call is made. */
export const moneyMoves = pgTable(
  'money_moves',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    sequence: integer('sequence').generatedAlwaysAsIdentity(),
    orderId: uuid('order_id').notNull(),
    paymentId: paymentId('payment_id').notNull(),
    kind: text('kind', { enum: ['capture', 'release', 'refund', 'transfer'] }).notNull(),
    amountCents: integer('amount_cents').notNull(),
    /** How much of a transfer the operator has since taken back, in the provider's dashboard. */
    reversedCents: integer('reversed_cents').notNull().default(0),
    /** What a refund or transfer is for, in words for the parties. */
    reason: text('reason'),
    /** The owner whom a transfer pays. */
    payeeId: memberId('payee_id'),
    status: text('status', { enum: MOVE_STATUSES }).notNull(),
    attempts: integer('attempts').notNull().default(0),
    /** How many idempotency keys the provider has tied to a refusal. */
    spentKeys: integer('spent_keys').notNull().default(0),
    lastError: text('last_error'),
    /** When the provider last gave no clear answer to a request for this move, until it gives one. */
    unansweredAt: instant('unanswered_at'),
    /** Set from when the platform's balance is first found not to cover the move, until something else becomes of it. */
    unfundedSince: instant('unfunded_since'),
    /** The lost chargeback that gave the renter this refund's money. */
    chargebackId: uuid('chargeback_id').references(() => chargebacks.id),
    /** When the operator let this transfer go although its owner is suspended. */
    releasedAt: instant('released_at'),
    /** When to try next. Set exactly while the move is waiting, unless it waits for funds. */
    dueAt: instant('due_at'),
    /** A worker has the move until then, by the world's clock. */
    leasedUntil: instant('leased_until'),
    createdAt: instant('created_at').notNull(),
    settledAt: instant('settled_at'),
  },
  (table) => [
    index().on(table.orderId, table.sequence),
    index().on(table.dueAt),
    index().on(table.paymentId),
    index().on(table.payeeId),
    index().on(table.status),
    index().on(table.kind, table.settledAt),
    uniqueIndex('money_moves_once_per_payment')
      .on(table.paymentId, table.kind)
      .where(sql`${table.kind} in ('capture', 'release')`),
  ],
)

/** A refund or transfer that has no row, because the database was since restored or the refund was made by hand. */
export const lostMoves = pgTable(
  'lost_moves',
  {
    /** The id that its row had, from the provider's metadata. */
    id: uuid('id').primaryKey(),
    orderId: uuid('order_id').notNull(),
    paymentId: paymentId('payment_id').notNull(),
    kind: text('kind', { enum: ['refund', 'transfer'] }).notNull(),
    amountCents: integer('amount_cents').notNull(),
    payeeId: memberId('payee_id'),
    status: text('status', { enum: ['pending', 'done'] }).notNull(),
    isByHand: boolean('is_by_hand').notNull().default(false),
    madeAt: instant('made_at').notNull(),
    foundAt: instant('found_at').notNull(),
    /**
     * While this is unset, the order's refunds and transfers are paused. Once the operator has accepted the move, it
     * is how much of it has yet to be taken off what the order sends.
     */
    creditCents: integer('credit_cents'),
  },
  (table) => [index().on(table.orderId)],
)

/** Money on a card that this site asked for and has no order for, because its database was since restored. */
export const strayPayments = pgTable('stray_payments', {
  id: uuid('id').primaryKey().defaultRandom(),
  intentId: text('intent_id').notNull().unique(),
  orderId: uuid('order_id').notNull(),
  currency: text('currency', { enum: CURRENCIES }).notNull(),
  heldCents: integer('held_cents').notNull(),
  capturedCents: integer('captured_cents').notNull(),
  refundedCents: integer('refunded_cents').notNull(),
  transferredCents: integer('transferred_cents').notNull(),
  foundAt: instant('found_at').notNull(),
  closedAt: instant('closed_at'),
})

/** One row, by the world's clock. A restore takes it back too, so the next comparison covers all that was lost. */
export const booksComparison = pgTable('books_comparison', {
  id: boolean('id').primaryKey().default(true),
  comparedUpTo: instant('compared_up_to').notNull(),
  dueAt: instant('due_at').notNull(),
})

/** A renter's dispute with their bank over a charge. */
export const chargebacks = pgTable(
  'chargebacks',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    disputeId: text('dispute_id').notNull().unique(),
    orderId: uuid('order_id').notNull(),
    paymentId: paymentId('payment_id').notNull(),
    amountCents: integer('amount_cents').notNull(),
    /** The provider's code, such as `fraudulent`. */
    reason: text('reason').notNull(),
    /** An `inquiry` is the bank's question, which takes no money. */
    status: text('status', { enum: ['inquiry', 'open', 'won', 'lost'] }).notNull(),
    /** The provider's finer word for the status, such as `under_review`, once it has been asked. */
    stage: text('stage'),
    evidenceDueAt: instant('evidence_due_at'),
    createdAt: instant('created_at').notNull(),
    /** While this is unset, the order's refunds and transfers are paused. An inquiry has it from the start. */
    closedAt: instant('closed_at'),
  },
  (table) => [index().on(table.orderId)],
)

/** One row: what was last learnt of the platform's own account at the provider. */
export const platformAccount = pgTable('platform_account', {
  id: boolean('id').primaryKey().default(true),
  /** Unset when a check is wanted at once. */
  checkedAt: instant('checked_at'),
  availableCents: bigint('available_cents', { mode: 'number' }).notNull().default(0),
  /** When the operators were last asked to top up, until nothing waits for funds. */
  topUpAskedAt: instant('top_up_asked_at'),
  /** Set while the provider pays the balance out by itself. */
  automaticPayoutsSince: instant('automatic_payouts_since'),
})

/** Who an owner is for tax, and which connected account pays them. Bank details stay with the provider. */
export const payoutProfiles = pgTable('payout_profiles', {
  id: serialId(),
  memberId: memberId('member_id').notNull().unique(),
  legalName: text('legal_name').notNull(),
  dateOfBirth: date('date_of_birth').notNull(),
  abn: text('abn'),
  isGstRegistered: boolean('is_gst_registered').notNull(),
  accountId: text('account_id').unique(),
  status: text('status', { enum: PAYOUT_STATUSES }).notNull(),
  /** When the schedule last asked the provider about the account. */
  recheckedAt: instant('rechecked_at'),
  /** What keeps the account's money from the owner's bank, in words for them. */
  bankProblem: text('bank_problem'),
  /** Set when that problem is a bank payout that failed. */
  failedPayoutId: text('failed_payout_id'),
  /** When a problem last began or ended. */
  bankChangedAt: instant('bank_changed_at'),
  createdAt: instant('created_at').notNull(),
})
