import { isRecord, soundValues, type ListingValues } from './draft-values'
import type { ListingType } from './fields'
import { FIRST_PAGE, lastPageOf } from './steps'

/** Drafts outlive releases. When the format changes, raise this and convert older ones in `parseDraft`. */
const FORMAT_VERSION = 1

export type SavedListing = {
  id: number
  status: 'draft' | 'public'
  /** Why it is a draft although its owner asked to publish it. */
  refusal?: string
}

/** A request to create the listing. If its answer is lost, this is enough to find what it made. */
export type Attempt = { name: string; newestIdBefore: number }

export type Draft = {
  values: ListingValues
  currentPage: number
  attempt?: Attempt
  /** Set once the server has the listing, so that a reload cannot lead to a second one. */
  saved?: SavedListing
}

/** Members who share a browser each have their own drafts. */
export type DraftSlot = { memberId: number; type: ListingType }

const keyOf = ({ memberId, type }: DraftSlot) => `listing-draft:${memberId}:${type}`

/** Drafts that a full or forbidden storage refused. They last until the page is unloaded. */
const unstored = new Map<string, Draft>()

function parseSaved(saved: unknown): SavedListing | undefined {
  if (!isRecord(saved) || typeof saved.id !== 'number') return undefined
  return {
    id: saved.id,
    status: saved.status === 'public' ? 'public' : 'draft',
    refusal: typeof saved.refusal === 'string' ? saved.refusal : undefined,
  }
}

function parseAttempt(attempt: unknown): Attempt | undefined {
  if (!isRecord(attempt)) return undefined
  const { name, newestIdBefore } = attempt
  return typeof name === 'string' && typeof newestIdBefore === 'number' ? { name, newestIdBefore } : undefined
}

function parseDraft(stored: unknown, type: ListingType): Draft | null {
  if (!isRecord(stored) || !isRecord(stored.values)) return null
  const page = Math.trunc(Number(stored.currentPage))
  return {
    values: soundValues(stored.values),
    currentPage: page >= FIRST_PAGE && page <= lastPageOf(type) ? page : FIRST_PAGE,
    attempt: parseAttempt(stored.attempt),
    saved: parseSaved(stored.saved),
  }
}

/** Null when there is none, when it is unreadable, and on the server. */
export function readDraft(slot: DraftSlot): Draft | null {
  if (typeof window === 'undefined') return null
  try {
    return (
      unstored.get(keyOf(slot)) ??
      parseDraft(JSON.parse(localStorage.getItem(keyOf(slot)) ?? 'null'), slot.type)
    )
  } catch {
    return null
  }
}

/** Answers whether the draft will survive a reload. */
export function writeDraft(slot: DraftSlot, draft: Draft): boolean {
  try {
    localStorage.setItem(keyOf(slot), JSON.stringify({ version: FORMAT_VERSION, ...draft }))
    unstored.delete(keyOf(slot))
    return true
  } catch {
    unstored.set(keyOf(slot), draft)
    return false
  }
}

export function clearDraft(slot: DraftSlot) {
  unstored.delete(keyOf(slot))
  try {
    localStorage.removeItem(keyOf(slot))
  } catch {
    // A storage that cannot be opened holds no draft.
  }
}
