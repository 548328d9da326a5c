import { createShelf } from '@/lib/browser/shelf'
import { isRecord, soundValues, type ListingValues } from './draft-values'

/** Changes to a saved listing that have not been saved themselves. */
export type Edits = {
  /** The listing as it was when they began. */
  base: { version: number; values: ListingValues }
  values: ListingValues
}

/** Each tab has its own, so that two tabs on one listing meet only when they save. */
const shelf = createShelf(() => sessionStorage)

const keyOf = (listingId: number) => `listing-edits:${listingId}`

export function readEdits(listingId: number): Edits | null {
  const stored = shelf.read(keyOf(listingId))
  if (!isRecord(stored) || !isRecord(stored.values) || !isRecord(stored.base)) return null
  const { version, values } = stored.base
  if (typeof version !== 'number' || !isRecord(values)) return null
  return { base: { version, values: soundValues(values) }, values: soundValues(stored.values) }
}

export const writeEdits = (listingId: number, edits: Edits) => shelf.write(keyOf(listingId), edits)

export const clearEdits = (listingId: number) => shelf.clear(keyOf(listingId))
