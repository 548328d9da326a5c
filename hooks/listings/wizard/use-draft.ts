import { createContext, use, useCallback, useEffect, useRef, useState } from 'react'
import { haveSameValues } from '@/lib/listings/drafts/draft-differences'
import { readDraft, writeDraft, type Draft, type DraftSlot } from '@/lib/listings/drafts/draft-storage'
import { startingValues, type ListingValues } from '@/lib/listings/drafts/draft-values'
import { FIRST_PAGE } from '@/lib/listings/steps'

const openDraft = (slot: DraftSlot): Draft =>
  readDraft(slot) ?? { values: startingValues(slot.type), currentPage: FIRST_PAGE }

/** Opens the member's draft, and stores every change to it. */
export function useStoredDraft({ memberId, type }: DraftSlot) {
  const [draft, setDraft] = useState(() => openDraft({ memberId, type }))
  const latest = useRef(draft)
  const [isStored, setIsStored] = useState(true)

  const update = useCallback(
    (changes: Partial<Draft>) => {
      latest.current = { ...latest.current, ...changes }
      setIsStored(writeDraft({ memberId, type }, latest.current))
      setDraft(latest.current)
    },
    [memberId, type],
  )

  /** Values that came from another tab are not written back, where they could undo its next keystroke. */
  const keepValues = useCallback(
    (values: ListingValues) => {
      if (!haveSameValues(values, latest.current.values)) update({ values: structuredClone(values) })
    },
    [update],
  )

  /** Takes up what another tab stored, all but the page that it is on. */
  const reread = useCallback(() => {
    latest.current = { ...openDraft({ memberId, type }), currentPage: latest.current.currentPage }
    setDraft(latest.current)
    return latest.current
  }, [memberId, type])

  return { slot: { memberId, type }, draft, isStored, update, keepValues, reread }
}

export const DraftContext = createContext<ReturnType<typeof useStoredDraft> | null>(null)

export function useDraft() {
  const draft = use(DraftContext)
  if (!draft) throw new Error('This component must be rendered inside <DraftProvider>.')
  return draft
}

export function useRememberPage(currentPage: number) {
  const { update } = useDraft()
  useEffect(() => update({ currentPage }), [update, currentPage])
}
