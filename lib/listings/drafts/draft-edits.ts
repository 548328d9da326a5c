import { tabStorage } from '@/lib/browser/storage'
import { isRecord, soundValues, type ListingValues } from './draft-values'

/** Unsaved changes to a saved listing. Each tab has its own, so two tabs on one listing meet only when they save. */
export type Edits = {
  /** The listing as it was when they began. */
  base: { version: number; values: ListingValues }
  values: ListingValues
}

const keyOf = (listingId: number) => `listing-edits:${listingId}`

export function readEdits(listingId: number): Edits | null {
  const stored = tabStorage.read(keyOf(listingId))
  if (!isRecord(stored) || !isRecord(stored.values) || !isRecord(stored.base)) return null
  const { version, values } = stored.base
  if (typeof version !== 'number' || !isRecord(values)) return null
  return { base: { version, values: soundValues(values) }, values: soundValues(stored.values) }
}

export const writeEdits = (listingId: number, edits: Edits) => tabStorage.write(keyOf(listingId), edits)

export const clearEdits = (listingId: number) => tabStorage.clear(keyOf(listingId))
