import { z } from 'zod'
import { CLAIM_KINDS, CLAIM_STATUSES } from '@/lib/orders/claims'
import { DATE_CHANGE_STATUSES } from '@/lib/orders/date-changes'
import { EVIDENCE_LIMITS, HANDOVER_KINDS } from '@/lib/orders/handovers'
import { ORDER_STATUSES } from '@/lib/orders/lifecycle'
import { LIMITS } from '@/lib/site/limits'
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

export const sums = z.object({
  to_renter: cents.describe('Refunded, in cents'),
  to_owner: cents.describe('Paid out, in cents'),
})

export type Sums = z.output<typeof sums>

export const sumsShown = sums.optional().describe('The sums that were on screen. 409 if others would move')

const settlement = sums.extend({
  status: z.enum(ORDER_STATUSES).describe("The order's, once the dispute is over"),
  is_deferred: z.boolean().describe('Another claim or the operator keeps the money frozen until later'),
  claim_window_closes_at: instant.nullable().describe('With Returned: were the dispute to end now'),
})

export type Settlement = z.output<typeof settlement>

export const claimItem = z.object({ kind: z.enum(CLAIM_KINDS), amount: cents.describe('In cents') })

export const claimOptions = z.object({ kinds: z.array(z.enum(CLAIM_KINDS)), max_amount: cents })

export type ClaimOptions = z.output<typeof claimOptions>

const claimReply = z.object({
  id,
  by: party,
  at: instant,
  amount: cents
    .nullable()
    .describe('What its maker changed the claim to, or what the other party offered: 0 took an offer back'),
  message: z.string().nullable(),
  photos: z.array(orderPhoto),
})

export const claim = z.object({
  id,
  by: party,
  items: z.array(claimItem),
  kind: z.enum(CLAIM_KINDS).describe('Of the item that would end the order, or else of the first'),
  status: z
    .enum(CLAIM_STATUSES)
    .describe('A `rejected` claim is still unsettled; `decided` is by the operator'),
  amount: cents.describe(
    'Asked for, in cents. A no-show is for the whole rent, and upheld it refunds everything',
  ),
  first_amount: cents.describe('What was asked for before any change'),
  offer: cents.nullable().describe("The other party's lower sum, for the claim's maker to take"),
  awarded: cents
    .nullable()
    .describe('In cents, once it is agreed or decided. When it cancels the rental, the whole refund'),
  reason: z.string(),
  photos: z.array(orderPhoto),
  created_at: instant,
  settled_at: instant.nullable(),
  replies: z
    .array(claimReply)
    .describe('Oldest first, with every change and offer, and the words of each answer'),
  actions: z
    .array(z.enum(['agree', 'take_offer', 'offer', 'reject', 'change', 'withdraw', 'reply']))
    .describe('What the caller may do now'),
  settlements: z
    .partialRecord(z.enum(['agree', 'take_offer', 'withdraw']), settlement)
    .describe('For each of those that settles the claim: what is sent, with any claim agreed before it'),
  change_options: claimOptions.nullable().describe('What the caller may change the claim to'),
})

export type ClaimAction = Claim['actions'][number]

export type SettlingAction = keyof Claim['settlements']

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
