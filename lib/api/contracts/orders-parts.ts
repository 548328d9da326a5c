import { z } from 'zod'
import { LIMITS } from '@/lib/limits'
import { CLAIM_KINDS, CLAIM_STATUSES } from '@/lib/order/claims'
import { DATE_CHANGE_STATUSES } from '@/lib/order/date-changes'
import { EVIDENCE_LIMITS, HANDOVER_KINDS } from '@/lib/order/handovers'
import { id, instant, line, paragraphs, wireDay } from '../fields'
import { priceInfo } from './cart'

export const party = z.enum(['renter', 'owner'])
export const cents = z.int().min(0)
export const words = paragraphs(LIMITS.messageLength)
export const orderParams = z.object({ orderId: z.uuid() })

export const photoIds = z
  .array(z.uuid())
  .max(EVIDENCE_LIMITS.photosPerRecord)
  .default([])
  .describe('Ids of photos that the caller uploaded')

export const orderPhoto = z.object({
  id: z.uuid(),
  url: z.string().describe('Needs the bearer token, so fetch it; `?width=` asks for a smaller size'),
  width: z.int(),
  height: z.int(),
  placeholder: z.string().describe('A tiny picture as a data URL'),
  uploaded_at: instant.describe("By the server's clock"),
})

export type OrderPhoto = z.output<typeof orderPhoto>

export const checklistItem = z.object({
  listing_id: id,
  name: line(LIMITS.addressLength).min(1).describe('The listing itself, or an item of its kit'),
  is_present: z.boolean(),
})

export const serialNumber = z.object({ listing_id: id, serial: line(EVIDENCE_LIMITS.serialLength).min(1) })

export const handover = z.object({
  id,
  kind: z.enum(HANDOVER_KINDS),
  by: party,
  at: instant,
  checklist: z.array(checklistItem),
  serial_numbers: z.array(serialNumber),
  note: z.string().nullable(),
  photos: z.array(orderPhoto),
})

export type Handover = z.output<typeof handover>

export const claim = z.object({
  id,
  by: party,
  kind: z.enum(CLAIM_KINDS),
  status: z
    .enum(CLAIM_STATUSES)
    .describe('A `rejected` claim is still unsettled; `decided` is by the operator'),
  amount: cents.describe(
    'Asked for, in cents. A no-show is for the whole rent, and upheld it refunds everything',
  ),
  awarded: cents.nullable().describe('In cents, once it is agreed or decided'),
  reason: z.string(),
  photos: z.array(orderPhoto),
  created_at: instant,
  settled_at: instant.nullable(),
  replies: z
    .array(
      z.object({ id, by: party, at: instant, message: z.string().nullable(), photos: z.array(orderPhoto) }),
    )
    .describe('Oldest first, with the words given when agreeing, rejecting or withdrawing'),
  actions: z.array(z.enum(['agree', 'reject', 'withdraw', 'reply'])).describe('What the caller may do now'),
})

export type Claim = z.output<typeof claim>

export const dateChangeQuote = z.object({
  end_date: wireDay,
  price_info: priceInfo.describe('The whole rental, repriced at the frozen rates'),
  difference: z.int().describe('In cents: the renter pays it, or is refunded it when it is negative'),
  owner_difference: z
    .int()
    .nullable()
    .describe(
      "The change in the owner's earnings in cents, negative for what they give up; for the owner only",
    ),
})

export type DateChangeQuote = z.output<typeof dateChangeQuote>

export const dateChange = dateChangeQuote.extend({
  id: z.uuid(),
  by: party,
  status: z.enum(DATE_CHANGE_STATUSES),
  message: z.string().nullable(),
  expires_at: instant,
  actions: z.array(z.enum(['agree', 'reject', 'withdraw', 'pay'])).describe('What the caller may do now'),
})

export type DateChange = z.output<typeof dateChange>
