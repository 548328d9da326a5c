import { and, eq, gt, inArray, ne, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import {
  sandboxBankTransfers as bankTransfers,
  sandboxDisputes as disputes,
  sandboxPaymentIntents as intents,
  sandboxRefunds as refunds,
  sandboxTransfers as transfers,
} from './tables'

/** What the pretend operator paid in before the first rental. A refund cannot draw on a charge that has not settled. */
const OPENING_FLOAT_CENTS = 10_000_000

/** Stripe's Australian prices. Neither fee comes back with a refund or a won dispute. */
const CARD_FEE = { rate: 0.017, cents: 30 }
const DISPUTE_FEE_CENTS = 2500

const cardFee = sql`round(${intents.amountReceived} * ${CARD_FEE.rate}::numeric) + ${CARD_FEE.cents}`

const disputeCost = sql`${DISPUTE_FEE_CENTS} + case when ${disputes.status} = 'won' then 0
  else coalesce(${disputes.amount}, ${intents.amountReceived}) end`

const total = (cents: SQLWrapper, among?: SQL) =>
  sql`coalesce(sum(${cents}) filter (where ${among ?? sql`true`}), 0)`.mapWith(Number)

/** It is worked out from the charges and from all that has left them, so it cannot drift from those. */
export async function readBalance({ clock }: Runtime, db: Database) {
  const isSettling = gt(intents.settlesAt, clock.now())
  const sums = (cents: SQLWrapper) => ({ all: total(cents), pending: total(cents, isSettling) })

  const charged = onlyRow(
    await db
      .select(sums(sql`${intents.amountReceived} - (${cardFee})`))
      .from(intents)
      .where(eq(intents.status, 'succeeded')),
  )
  // A transfer that is tied to a charge takes its money as that charge settles.
  const transferred = onlyRow(
    await db
      .select(sums(sql`${transfers.amount} - ${transfers.amountReversed}`))
      .from(transfers)
      .innerJoin(intents, eq(intents.id, transfers.intentId)),
  )
  const refunded = onlyRow(
    await db
      .select({ all: total(refunds.amount) })
      .from(refunds)
      .where(and(ne(refunds.status, 'failed'), eq(refunds.lacksFunds, false))),
  )
  const disputed = onlyRow(
    await db
      .select({ all: total(disputeCost) })
      .from(disputes)
      .innerJoin(intents, eq(intents.id, disputes.intentId))
      .where(inArray(disputes.status, ['needs_response', 'won', 'lost'])),
  )
  const banked = onlyRow(await db.select({ all: total(bankTransfers.amount) }).from(bankTransfers))

  const pending = charged.pending - transferred.pending
  const all = OPENING_FLOAT_CENTS + banked.all + charged.all - transferred.all - refunded.all - disputed.all
  return { available: all - pending, pending }
}

/** Until `tx` ends, nobody else can spend the sum that this gives. Take it after an intent's lock, never before. */
export async function lockAvailable(runtime: Runtime, tx: Database) {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('sandbox-balance', 0))`)
  return (await readBalance(runtime, tx)).available
}

export async function presentBalance(runtime: Runtime, db: Database) {
  const { available, pending } = await readBalance(runtime, db)
  const { currency } = runtime.config
  return {
    object: 'balance',
    available: [{ amount: available, currency }],
    pending: [{ amount: pending, currency }],
    livemode: false,
  } satisfies Stripe.Balance
}

export const BALANCE_INSUFFICIENT = {
  code: 'balance_insufficient',
  message: 'You have insufficient available funds in your Stripe account.',
}
