import type { Agreement } from '@/lib/api/contracts/orders-claims'
import type { SettlingAction } from '@/lib/api/contracts/orders-parts'
import { formatCents } from '@/lib/pricing/money'
import type { Member } from '@/server/accounts'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { claimAgreed, claimWithdrawn, offerTaken } from '../notices/claim-notices'
import { requireAsShown } from '../refunds-and-payouts/require-as-shown'
import { actOnClaim, recordStep, type Turn } from './act-on-claim'
import { claimsOfDispute, updateClaim, type ClaimAddress } from './claim'
import { award, endDisputeIfSettled } from './dispute'
import { previewSettlement, settledBy } from './outcome'

const NEWS = {
  agree: { type: 'ClaimAgreed', words: claimAgreed },
  take_offer: { type: 'ClaimOfferTaken', words: offerTaken },
  withdraw: { type: 'ClaimWithdrawn', words: claimWithdrawn },
} as const

/** Agreeing binds only the sum that was on screen. Who names none agrees only to a claim that was never raised. */
function requireSumOnScreen({ order, claim }: Turn, action: SettlingAction, { amount, shown }: Agreement) {
  const { awardedCents } = settledBy(action, claim)
  if (awardedCents === null) return
  if (amount === undefined ? shown || !claim.wasRaised : amount === awardedCents) return
  const subject = action === 'agree' ? 'claim' : 'offer'
  throw conflict(
    `This ${subject} has changed, and is now for ${formatCents(awardedCents, order.currency)}. Check it before you agree`,
    { amount: awardedCents },
  )
}

async function settle(runtime: Runtime, turn: Turn, action: SettlingAction, agreement: Agreement) {
  const { tx, order: found, claim } = turn
  const now = runtime.clock.now()
  requireSumOnScreen(turn, action, agreement)
  const preview = previewSettlement(found, await claimsOfDispute(tx, found), claim, action, now)
  requireAsShown(found, preview, agreement.shown)

  const settled = await updateClaim(tx, claim.id, {
    ...settledBy(action, claim),
    offerCents: null,
    settledAt: now,
  })
  const order = await award(tx, found, { [claim.by]: settled.awardedCents ?? 0 })
  const { type, words } = NEWS[action]
  await recordStep(runtime, { ...turn, order }, agreement, { type, notice: words(settled) })
  await endDisputeIfSettled(runtime, tx, order)
}

export const settleClaim = (
  runtime: Runtime,
  member: Member,
  address: ClaimAddress,
  action: SettlingAction,
  agreement: Agreement,
) =>
  actOnClaim(runtime, member, address, {
    action,
    isRepeat: (claim) => claim.status === settledBy(action, claim).status,
    perform: (turn) => settle(runtime, turn, action, agreement),
  })
