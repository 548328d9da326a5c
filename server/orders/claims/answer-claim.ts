import type { ClaimReply, Offer } from '@/lib/api/contracts/orders-claims'
import { formatCents } from '@/lib/pricing/money'
import type { Member } from '@/server/accounts'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { claimRejected, claimReplied, offerMade } from '../notices/claim-notices'
import { actOnClaim, hasEvidence, recordStep } from './act-on-claim'
import { updateClaim, type ClaimAddress } from './claim'

export const replyToClaim = (runtime: Runtime, member: Member, address: ClaimAddress, reply: ClaimReply) =>
  actOnClaim(runtime, member, address, {
    action: 'reply',
    async perform(turn) {
      if (!hasEvidence(reply)) throw invalid('message', 'Write a reply or add a photo')
      await recordStep(runtime, turn, reply, { type: 'ClaimReplied', notice: claimReplied(turn.claim) })
    },
  })

export const rejectClaim = (runtime: Runtime, member: Member, address: ClaimAddress, reply: ClaimReply) =>
  actOnClaim(runtime, member, address, {
    action: 'reject',
    isRepeat: ({ status, offerCents }) => status === 'rejected' && offerCents === null,
    async perform(turn) {
      await updateClaim(turn.tx, turn.claim.id, { status: 'rejected', offerCents: null })
      // Otherwise the claim's record would read as if the offer still stood.
      const amountCents = turn.claim.offerCents === null ? undefined : 0
      await recordStep(runtime, turn, reply, {
        type: 'ClaimRejected',
        notice: claimRejected(turn.claim),
        amountCents,
      })
    },
  })

/** Rejects the claim as it stands, and agrees in advance to a lower sum. */
export const offerLowerSum = (
  runtime: Runtime,
  member: Member,
  address: ClaimAddress,
  { amount, kind, ...reply }: Offer,
) =>
  actOnClaim(runtime, member, address, {
    action: 'offer',
    isRepeat: ({ offerCents }) => offerCents === amount,
    async perform(turn) {
      const { tx, order, claim } = turn
      // An offer on a no-return also agrees that the rental ends, so its maker must have seen that it is one.
      if (claim.kind === 'no_return' && (kind ? kind !== claim.kind : claim.wasRaised))
        throw conflict(
          'This claim has changed, and now says that nothing came back. Check it before you offer',
        )
      if (amount >= claim.amountCents) {
        const claimed = formatCents(claim.amountCents, order.currency)
        throw invalid('amount', `Offer less than the ${claimed} that is claimed, or agree to the claim`)
      }
      await updateClaim(tx, claim.id, { status: 'rejected', offerCents: amount })
      const notice = offerMade(claim, amount)
      await recordStep(runtime, turn, reply, { type: 'ClaimOfferMade', notice, amountCents: amount })
    },
  })
