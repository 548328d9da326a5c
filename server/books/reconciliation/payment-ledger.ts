import { and, desc, inArray, or } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Payment } from '@/server/payments'
import { payments } from '@/server/payments/tables'
import { isDuring } from '../day-sql'
import { unlessMissing, type Entry, type Ledger } from './ledger'

const OUR_STATES: Record<Payment['status'], Entry['state']> = {
  open: 'none',
  authorised: 'held',
  refused: 'none',
  captured: 'paid',
  released: 'none',
}

function entryOf(intent: Stripe.PaymentIntent): Entry {
  const { id, currency, amount_received: received, amount_capturable: held } = intent
  const known = { key: id, providerId: id, orderId: intent.metadata.order_id ?? null, currency }
  if (received > 0) return { ...known, state: 'paid', amount: received }
  return held > 0
    ? { ...known, state: 'held', amount: held }
    : { ...known, state: 'none', amount: intent.amount }
}

export const paymentLedger: Ledger = {
  name: 'payment',
  readProviders: async (stripe, listing, most) =>
    (await stripe.paymentIntents.list(listing).autoPagingToArray({ limit: most })).map(entryOf),

  async readOurs(db, span, keys, most) {
    const isListed = inArray(payments.intentId, keys)
    const hasMoney = and(
      isDuring(payments.createdAt, span),
      inArray(payments.status, ['authorised', 'captured']),
    )
    const rows = await db
      .select()
      .from(payments)
      .where(or(isListed, hasMoney))
      .orderBy(desc(payments.createdAt))
      .limit(most)

    return rows.map(({ id, intentId, orderId, status, amountCents, currency }) => ({
      key: intentId ?? id,
      providerId: intentId,
      orderId,
      state: OUR_STATES[status],
      // A refused capture may leave the hold on the card until it is released.
      mayBe: status === 'refused' ? 'held' : undefined,
      amount: amountCents,
      currency,
      lookUp: async (stripe) =>
        intentId
          ? unlessMissing(stripe.paymentIntents.retrieve(intentId).then((intent) => [entryOf(intent)]))
          : [],
    }))
  },
}
