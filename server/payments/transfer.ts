import { findMadeBy, metadataOf, type MoveKind } from './move-kind'
import { findPayoutProfile } from './payout-profile'
import { refreshPayoutAccount } from './payout-status'

export const transfer: MoveKind = {
  async send(runtime, { move, payment, idempotencyKey }) {
    const { db, stripe } = runtime
    const profile = move.payeeId === null ? undefined : await findPayoutProfile(db, move.payeeId)
    if (!profile?.accountId) return undefined
    // Stripe may have restricted the account since we last heard. The transfer then waits for its owner.
    if ((await refreshPayoutAccount(runtime, profile.accountId)) !== 'active') return undefined
    if (!payment.chargeId) return 'refused'

    await stripe.transfers.create(
      {
        amount: move.amountCents,
        currency: payment.currency,
        destination: profile.accountId,
        // It joins the charge's transfer group, and needs no available balance until the charge has settled.
        source_transaction: payment.chargeId,
        description: move.reason ?? undefined,
        metadata: metadataOf(move),
      },
      { idempotencyKey },
    )
    return 'done'
  },
  async lookUp({ stripe }, { move }) {
    const made = await findMadeBy(move, stripe.transfers.list({ transfer_group: move.orderId }))
    return made && 'done'
  },
}
