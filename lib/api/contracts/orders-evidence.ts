import { z } from 'zod'
import { EVIDENCE_LIMITS, HANDOVER_KINDS } from '@/lib/orders/handovers'
import type { ContractTable } from '../contract'
import { order } from './orders'
import { checklistItem, orderParams, orderPhoto, photoIds, serialNumber, words } from './orders-parts'
import { privatePhotoQuery } from './photos'

const handoverForm = z.object({
  kind: z.enum(HANDOVER_KINDS),
  checklist: z.array(checklistItem).max(EVIDENCE_LIMITS.checklistItems).default([]),
  serial_numbers: z.array(serialNumber).max(EVIDENCE_LIMITS.serialNumbers).default([]),
  note: words.optional(),
  photos: photoIds,
})

export type HandoverForm = z.output<typeof handoverForm>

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
      "Record the caller's side of the pickup or return, once each. It changes the status if that is open, and an owner's confirms the return",
    access: 'member',
    params: orderParams,
    body: handoverForm,
    data: order,
  },
} satisfies ContractTable
