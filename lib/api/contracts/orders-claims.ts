import { z } from 'zod'
import { CLAIM_KINDS } from '@/lib/orders/claims'
import type { ContractTable } from '../contract'
import { idInPath } from '../fields'
import { order } from './orders'
import { cents, claim, claimItem, orderParams, photoIds, sumsShown, words } from './orders-parts'

const demand = z.object({
  amount: cents
    .optional()
    .describe('For a claim of one item: in cents, up to `max_amount`. It is 0 only when that is'),
  items: z
    .array(claimItem)
    .min(1)
    .max(CLAIM_KINDS.length)
    .optional()
    .describe('In place of `amount` and `kind`: everything that is claimed, with each kind once'),
})

export type Demand = z.output<typeof demand>

const claimForm = demand.extend({
  reason: words.min(1).describe("What happened, in the claimant's words"),
  kind: z
    .enum(CLAIM_KINDS)
    .optional()
    .describe('By default the kind that `reason` opens with, or else `damage` or `not_as_described`'),
  photos: photoIds,
})

export type ClaimForm = z.output<typeof claimForm>

const reply = z.object({ message: words.optional(), photos: photoIds })

export type ClaimReply = z.output<typeof reply>

const claimChange = demand.extend(reply.shape)

export type ClaimChange = z.output<typeof claimChange>

const confirmation = reply.extend({ shown: sumsShown })

const sumOnScreen = cents.describe('The sum that was on screen, in cents. 409 if it has since changed')

const agreement = confirmation.extend({ amount: sumOnScreen.optional() })

export type Agreement = z.output<typeof agreement>

const offer = reply.extend({
  amount: cents.min(1).describe('In cents'),
  kind: z
    .enum(CLAIM_KINDS)
    .optional()
    .describe('The kind that was on screen. 409 if it has since become a no-return'),
})

export type Offer = z.output<typeof offer>

const onClaim = { access: 'member', params: orderParams.extend({ claimId: idInPath }), data: order } as const

export const claimContracts = {
  'POST /api/orders/{orderId}/claims': {
    summary: 'Make a claim, which freezes the order as Disputed',
    access: 'member',
    params: orderParams,
    body: claimForm,
    data: claim,
  },
  'PATCH /api/orders/{orderId}/claims/{claimId}': {
    summary: "Change the caller's unsettled claim. It then awaits a new answer, and any offer lapses",
    ...onClaim,
    body: claimChange,
    data: claim,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/agree': {
    summary: "Agree to the other party's claim. One that has been raised needs `amount` or `shown`",
    ...onClaim,
    body: agreement,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/offer': {
    summary: "Offer a lower sum for the other party's claim, which they may take without asking again",
    ...onClaim,
    body: offer,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/take-offer': {
    summary: "Settle the caller's claim for the lower sum on offer",
    ...onClaim,
    body: confirmation.extend({ amount: sumOnScreen }),
  },
  'POST /api/orders/{orderId}/claims/{claimId}/reject': {
    summary: "Reject the other party's claim, taking back any offer. The order stays Disputed",
    ...onClaim,
    body: reply,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/withdraw': {
    summary: "Withdraw the caller's claim",
    ...onClaim,
    body: confirmation,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/replies': {
    summary: 'Add words, photos or both to an unsettled claim',
    ...onClaim,
    body: reply,
  },
} satisfies ContractTable
