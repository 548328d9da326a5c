import { z } from 'zod'
import { tabStorage } from '@/lib/browser/storage'
import { storedValues } from './draft-values'

const storedEdits = z.object({
  /** The listing as it was when they began. */
  base: z.object({ version: z.number(), values: storedValues }),
  values: storedValues,
})

/** Unsaved changes to a saved listing. Each tab has its own, so two tabs on one listing meet only when they save. */
export type Edits = z.output<typeof storedEdits>

const keyOf = (listingId: number) => `listing-edits:${listingId}`

export const readEdits = (listingId: number) =>
  storedEdits.safeParse(tabStorage.read(keyOf(listingId))).data ?? null

export const writeEdits = (listingId: number, edits: Edits) => tabStorage.write(keyOf(listingId), edits)

export const clearEdits = (listingId: number) => tabStorage.clear(keyOf(listingId))
