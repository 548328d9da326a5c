import type Stripe from 'stripe'

export const PAGE = { limit: 100 }

/** No charge comes near this many refunds, transfers or disputes. */
const ALL = { limit: 1000 }

interface Charge {
  orderId: string
  intentId: string
  chargeId: string | null
}

/** All that the provider has done with one charge's money. */
export async function readCharge(stripe: Stripe, { orderId, intentId, chargeId }: Charge) {
  const [refunds, disputes, ofOrder] = await Promise.all([
    stripe.refunds.list({ payment_intent: intentId, ...PAGE }).autoPagingToArray(ALL),
    stripe.disputes.list({ payment_intent: intentId, ...PAGE }).autoPagingToArray(ALL),
    stripe.transfers.list({ transfer_group: orderId, ...PAGE }).autoPagingToArray(ALL),
  ])
  return { refunds, disputes, transfers: ofOrder.filter((made) => made.source_transaction === chargeId) }
}
