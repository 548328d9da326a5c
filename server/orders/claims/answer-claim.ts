import { and, eq } from 'drizzle-orm'
import type { ClaimReply } from '@/lib/api/contracts/orders-evidence'
import type { Claim } from '@/lib/api/contracts/orders-parts'
import { isUnsettled } from '@/lib/order/claims'
import type { Party } from '@/lib/order/lifecycle'
import type { Member } from '@/server/accounts'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { announce } from '../announce'
import { claimAgreed, claimRejected, claimReplied, claimWithdrawn } from '../notices/claim-notices'
import { sharePhotos } from '../order-photos'
import { getOrder } from '../read-orders'
import { claimReplies, claims } from '../tables'
import { claimActions, type StoredClaim } from './claim'
import { award, endDisputeIfSettled } from './dispute'

type Answer = Claim['actions'][number]

const ANSWERS = {
  agree: { status: 'agreed', type: 'ClaimAgreed', words: claimAgreed },
  reject: { status: 'rejected', type: 'ClaimRejected', words: claimRejected },
  withdraw: { status: 'withdrawn', type: 'ClaimWithdrawn', words: claimWithdrawn },
  reply: { status: null, type: 'ClaimReplied', words: claimReplied },
} as const

const isRepeat = (claim: StoredClaim, answer: Answer, by: Party) =>
  claim.status === ANSWERS[answer].status && (claim.by === by) === (answer === 'withdraw')

function whyNot(claim: StoredClaim, answer: Answer) {
  if (!isUnsettled(claim)) return `This claim has already been ${claim.status}`
  return answer === 'withdraw'
    ? 'Only the person who made a claim can withdraw it'
    : 'Only the other party can answer your claim'
}

export async function answerClaim(
  runtime: Runtime,
  member: Member,
  { orderId, claimId }: { orderId: string; claimId: number },
  answer: Answer,
  reply: ClaimReply,
) {
  const { status, type, words } = ANSWERS[answer]
  const message = reply.message || null
  const hasEvidence = message !== null || reply.photos.length > 0

  await actOnOrder(runtime, member, orderId, async (tx, found, by) => {
    const isThisClaim = and(eq(claims.id, claimId), eq(claims.orderId, orderId))
    const [claim] = await tx.select().from(claims).where(isThisClaim)
    if (!claim) throw notFound('This claim')
    if (isRepeat(claim, answer, by)) return
    if (!claimActions(claim, by).includes(answer)) throw conflict(whyNot(claim, answer))
    if (answer === 'reply' && !hasEvidence) throw invalid('message', 'Write a reply or add a photo')

    const at = runtime.clock.now()
    if (hasEvidence) {
      const photoIds = await sharePhotos(tx, found, by, reply.photos)
      await tx.insert(claimReplies).values({ orderId, claimId, by, message, photoIds, at })
    }
    const awardedCents = status === 'agreed' ? claim.amountCents : null
    if (status) {
      const settledAt = isUnsettled({ status }) ? null : at
      await tx.update(claims).set({ status, awardedCents, settledAt }).where(isThisClaim)
    }
    const order = awardedCents ? await award(tx, found, { [claim.by]: awardedCents }) : found
    await announce(runtime, tx, order, { type, by, message, notice: words(claim) })
    await endDisputeIfSettled(runtime, tx, order)
  })
  return getOrder(runtime, member, orderId)
}
