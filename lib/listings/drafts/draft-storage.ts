import { z } from 'zod'
import { deviceStorage } from '@/lib/browser/storage'
import { LISTING_STATUSES, type ListingType } from '@/lib/listings/listing'
import { FIRST_PAGE, lastPageOf } from '@/lib/listings/steps'
import { storedValues } from './draft-values'

/** Drafts outlive releases. When the format changes, raise this and convert older ones in `readDraft`. */
const FORMAT_VERSION = 1

const savedListing = z.object({
  id: z.number(),
  status: z.enum(LISTING_STATUSES).catch('draft'),
  /** Why it is a draft although its owner asked to publish it. */
  refusal: z.string().optional().catch(undefined),
})

const storedDraft = z.object({
  values: storedValues,
  currentPage: z.int().min(FIRST_PAGE).catch(FIRST_PAGE),
  /** Sent with every request to create the listing, so that trying again after a lost answer makes only one. */
  idempotencyKey: z.string().optional().catch(undefined),
  /** Set once the server has the listing, so that a reload cannot lead to a second one. */
  saved: savedListing.optional().catch(undefined),
})

export type SavedListing = z.output<typeof savedListing>
export type Draft = z.output<typeof storedDraft>

/** Members who share a browser each have their own drafts. */
export type DraftSlot = { memberId: number; type: ListingType }

const keyOf = ({ memberId, type }: DraftSlot) => `listing-draft:${memberId}:${type}`

export function readDraft(slot: DraftSlot): Draft | null {
  const { data } = storedDraft.safeParse(deviceStorage.read(keyOf(slot)))
  if (!data) return null
  return data.currentPage > lastPageOf(slot.type) ? { ...data, currentPage: FIRST_PAGE } : data
}

/** Answers whether the draft will survive a reload. */
export const writeDraft = (slot: DraftSlot, draft: Draft) =>
  deviceStorage.write(keyOf(slot), { version: FORMAT_VERSION, ...draft })

export const clearDraft = (slot: DraftSlot) => deviceStorage.clear(keyOf(slot))
