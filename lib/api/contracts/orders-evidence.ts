import { z } from 'zod'
import { CLAIM_KINDS } from '@/lib/order/claims'
import { EVIDENCE_LIMITS, HANDOVER_KINDS } from '@/lib/order/handovers'
import type { ContractTable } from '../contract'
import { idInPath } from '../fields'
import { order } from './orders'
import {
  cents,
  checklistItem,
  claim,
  orderParams,
  orderPhoto,
  photoIds,
  serialNumber,
  words,
} from './orders-parts'
import { privatePhotoQuery } from './photos'

const handoverForm = z.object({
  kind: z.enum(HANDOVER_KINDS),
  checklist: z.array(checklistItem).max(EVIDENCE_LIMITS.checklistItems).default([]),
  serial_numbers: z.array(serialNumber).max(EVIDENCE_LIMITS.serialNumbers).default([]),
  note: words.optional(),
  photos: photoIds,
})

export type HandoverForm = z.output<typeof handoverForm>

const claimForm = z.object({
  amount: cents.describe('In cents, up to `claim_options.max_amount`. It is 0 only when that is'),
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

const claimAnswer = {
  access: 'member',
  params: orderParams.extend({ claimId: idInPath }),
  body: reply,
  data: order,
} as const

export const evidenceContracts = {
  'POST /api/orders/{orderId}/photos': {
    summary: 'Upload private photos for a handover, a claim or a reply',
    access: 'member',
    params: orderParams,
    files: 'photos[]',
    data: z.array(orderPhoto),
  },
  'GET /api/orders/{orderId}/photos/{photoId}': {
    summary: 'A private photo, for the two parties and the operator',
    access: 'member',
    params: orderParams.extend({ photoId: z.uuid() }),
    query: privatePhotoQuery,
    media: 'image/webp',
  },
  'POST /api/orders/{orderId}/handovers': {
    summary:
      "Record the caller's side of the pickup or return, once each. It makes that move if it is open, and an owner's confirms the return",
    access: 'member',
    params: orderParams,
    body: handoverForm,
    data: order,
  },
  'POST /api/orders/{orderId}/claims': {
    summary: 'Make a claim, which freezes the order as Disputed',
    access: 'member',
    params: orderParams,
    body: claimForm,
    data: claim,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/agree': {
    summary: "Agree to the other party's claim",
    ...claimAnswer,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/reject': {
    summary: "Reject the other party's claim. The order stays Disputed",
    ...claimAnswer,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/withdraw': {
    summary: "Withdraw the caller's claim",
    ...claimAnswer,
  },
  'POST /api/orders/{orderId}/claims/{claimId}/replies': {
    summary: 'Add words, photos or both to an unsettled claim',
    ...claimAnswer,
  },
} satisfies ContractTable
