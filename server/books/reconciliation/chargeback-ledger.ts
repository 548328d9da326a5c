import { eq, inArray, or } from 'drizzle-orm'
import type Stripe from 'stripe'
import { chargebackStatusOf } from '@/server/payments'
import { chargebacks, payments } from '@/server/payments/tables'
import { isDuring } from '../day-sql'
import { unlessMissing, type Entry, type Ledger } from './ledger'

const entryOf = (dispute: Stripe.Dispute): Entry => ({
  key: dispute.id,
  providerId: dispute.id,
  orderId: null,
  intentId: typeof dispute.payment_intent === 'string' ? dispute.payment_intent : undefined,
  state: chargebackStatusOf(dispute),
  amount: dispute.amount,
  currency: dispute.currency,
})

export const chargebackLedger: Ledger = {
  name: 'chargeback',
  readProviders: async (stripe, listing, most) =>
    (await stripe.disputes.list(listing).autoPagingToArray({ limit: most })).map(entryOf),

  async readOurs(db, span, keys, most) {
    const { disputeId: key, orderId, status: state, amountCents: amount } = chargebacks
    const rows = await db
      .select({ key, orderId, state, amount, currency: payments.currency })
      .from(chargebacks)
      .innerJoin(payments, eq(payments.id, chargebacks.paymentId))
      .where(or(inArray(key, keys), isDuring(chargebacks.createdAt, span)))
      .orderBy(chargebacks.createdAt)
      .limit(most)

    return rows.map((row) => ({
      ...row,
      providerId: row.key,
      lookUp: (stripe) =>
        unlessMissing(stripe.disputes.retrieve(row.key).then((dispute) => [entryOf(dispute)])),
    }))
  },
}
