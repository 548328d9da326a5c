import { and, eq, inArray, or, sql } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import { moveIdOfRefund } from '@/server/payments'
import { moneyMoves as moves, payments } from '@/server/payments/tables'
import { isDuring } from '../day-sql'
import { unlessMissing, type Entry, type Ledger } from './ledger'

/** Anything else is owed still, or was paid outside the marketplace: the provider should have moved nothing. */
const OUR_STATES: Partial<Record<typeof moves.$inferSelect.status, Entry['state']>> = {
  done: 'paid',
  pending: 'pending',
}

const REFUND_STATES: Partial<Record<string, Entry['state']>> = {
  succeeded: 'paid',
  failed: 'none',
  canceled: 'none',
}

/** A transfer that was made by hand in the provider's dashboard names no move, so its key matches nothing. */
const madeBy = ({ id, metadata, currency }: Stripe.Refund | Stripe.Transfer) => ({
  key: metadata?.move_id ?? id,
  providerId: id,
  orderId: metadata?.order_id ?? null,
  currency,
})

const refundEntry = (refund: Stripe.Refund): Entry => ({
  ...madeBy(refund),
  key: moveIdOfRefund(refund),
  state: REFUND_STATES[refund.status ?? ''] ?? 'pending',
  amount: refund.amount,
  intentId: typeof refund.payment_intent === 'string' ? refund.payment_intent : undefined,
})

const transferEntry = (transfer: Stripe.Transfer): Entry => ({
  ...madeBy(transfer),
  state: 'paid',
  amount: transfer.amount - transfer.amount_reversed,
})

type FindNear = (stripe: Stripe, of: { orderId: string; intentId: string | null }) => Promise<Entry[]>

const readMoves =
  (kind: 'refund' | 'transfer', findNear: FindNear): Ledger['readOurs'] =>
  async (db, span, keys, most) => {
    const moveIds = keys.filter((key) => z.uuid().safeParse(key).success)
    const isListed = inArray(moves.id, moveIds)
    const hasMoved = and(isDuring(moves.settledAt, span), inArray(moves.status, ['done', 'pending']))
    const { id: key, orderId, status } = moves
    const amount = sql<number>`${moves.amountCents} - ${moves.reversedCents}`
    const rows = await db
      .select({ key, orderId, status, amount, currency: payments.currency, intentId: payments.intentId })
      .from(moves)
      .innerJoin(payments, eq(payments.id, moves.paymentId))
      .where(and(eq(moves.kind, kind), or(isListed, hasMoved)))
      .orderBy(moves.sequence)
      .limit(most)

    return rows.map(({ status, intentId, ...move }) => ({
      ...move,
      providerId: null,
      state: OUR_STATES[status] ?? 'none',
      async lookUp(stripe) {
        const near = await unlessMissing(findNear(stripe, { orderId: move.orderId, intentId }))
        return near.filter((entry) => entry.key === move.key)
      },
    }))
  }

/** No order has this many refunds or transfers. */
const ONE_PAGE = { limit: 100 }

export const refundLedger: Ledger = {
  name: 'refund',
  readProviders: async (stripe, listing, most) =>
    (await stripe.refunds.list(listing).autoPagingToArray({ limit: most })).map(refundEntry),
  readOurs: readMoves('refund', async (stripe, { intentId }) =>
    intentId
      ? (await stripe.refunds.list({ payment_intent: intentId, ...ONE_PAGE })).data.map(refundEntry)
      : [],
  ),
}

export const transferLedger: Ledger = {
  name: 'transfer',
  readProviders: async (stripe, listing, most) =>
    (await stripe.transfers.list(listing).autoPagingToArray({ limit: most })).map(transferEntry),
  readOurs: readMoves('transfer', async (stripe, { orderId }) =>
    (await stripe.transfers.list({ transfer_group: orderId, ...ONE_PAGE })).data.map(transferEntry),
  ),
}
