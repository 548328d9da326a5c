import { findMadeBy, metadataOf, type MoveKind } from './move-kind'
import { findPayoutProfile } from './payout-profile'

export const transfer: MoveKind = {
  async send({ db, stripe }, { move, payment, idempotencyKey }) {
    const profile = move.payeeId === null ? undefined : await findPayoutProfile(db, move.payeeId)
    if (!profile?.accountId) return undefined
    if (!payment.chargeId) return 'refused'

    await stripe.transfers.create(
      {
        amount: move.amountCents,
        currency: payment.currency,
        destination: profile.accountId,
        // Tied to its charge, a transfer needs no available balance and joins the charge's transfer group.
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
