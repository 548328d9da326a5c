import { deviceStorage } from '@/lib/browser/storage'
import type { ListingStatus, ListingType } from '@/lib/listings/fields'
import { FIRST_PAGE, lastPageOf } from '@/lib/listings/steps'
import { isRecord, soundValues, type ListingValues } from './draft-values'

/** Drafts outlive releases. When the format changes, raise this and convert older ones in `parseDraft`. */
const FORMAT_VERSION = 1

export type SavedListing = {
  id: number
  status: ListingStatus
  /** Why it is a draft although its owner asked to publish it. */
  refusal?: string
}

export type Draft = {
  values: ListingValues
  currentPage: number
  /** Sent with every request to create the listing, so that trying again after a lost answer makes only one. */
  idempotencyKey?: string
  /** Set once the server has the listing, so that a reload cannot lead to a second one. */
  saved?: SavedListing
}

/** Members who share a browser each have their own drafts. */
export type DraftSlot = { memberId: number; type: ListingType }

const keyOf = ({ memberId, type }: DraftSlot) => `listing-draft:${memberId}:${type}`

function parseSaved(saved: unknown): SavedListing | undefined {
  if (!isRecord(saved) || typeof saved.id !== 'number') return undefined
  return {
    id: saved.id,
    status: saved.status === 'public' ? 'public' : 'draft',
    refusal: typeof saved.refusal === 'string' ? saved.refusal : undefined,
  }
}

function parseDraft(stored: unknown, type: ListingType): Draft | null {
  if (!isRecord(stored) || !isRecord(stored.values)) return null
  const page = Math.trunc(Number(stored.currentPage))
  return {
    values: soundValues(stored.values),
    currentPage: page >= FIRST_PAGE && page <= lastPageOf(type) ? page : FIRST_PAGE,
    idempotencyKey: typeof stored.idempotencyKey === 'string' ? stored.idempotencyKey : undefined,
    saved: parseSaved(stored.saved),
  }
}

export const readDraft = (slot: DraftSlot) => parseDraft(deviceStorage.read(keyOf(slot)), slot.type)

/** Answers whether the draft will survive a reload. */
export const writeDraft = (slot: DraftSlot, draft: Draft) =>
  deviceStorage.write(keyOf(slot), { version: FORMAT_VERSION, ...draft })

export const clearDraft = (slot: DraftSlot) => deviceStorage.clear(keyOf(slot))
