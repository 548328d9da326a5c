import { and, eq, isNull, lt } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Runtime } from '@/server/platform/runtime'
import { findMadeBy, metadataOf, ourId, type MoveKind } from './move-kind'
import { findPayoutProfile } from './payout-profile'
import { refreshPayoutAccount } from './payout-status'
import { disownIfReplaced } from './recovery/made-late'
import { moneyMoves as moves } from './tables'
import { tellOfMoneySent } from './tell-of-money'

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

/** Settles the move that made a transfer, if we never heard or have forgotten that it did, and notes any reversal. */
export async function recordTransfer(runtime: Runtime, made: Stripe.Transfer) {
  const moveId = ourId(made, 'move_id')
  if (!moveId) return
  await runtime.db.transaction(async (tx) => {
    await disownIfReplaced(runtime, tx, moveId)
    const [move] = await tx
      .update(moves)
      .set({
        status: 'done',
        lastError: null,
        unfundedSince: null,
        dueAt: null,
        settledAt: runtime.clock.now(),
      })
      .where(and(eq(moves.id, moveId), isNull(moves.settledAt)))
      .returning()
    if (move) await tellOfMoneySent(runtime, tx, move)

    // Reversals only add up, so older news changes nothing.
    const reversedCents = made.amount_reversed
    await tx
      .update(moves)
      .set({ reversedCents })
      .where(and(eq(moves.id, moveId), lt(moves.reversedCents, reversedCents)))
  })
}
