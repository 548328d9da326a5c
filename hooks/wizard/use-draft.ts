import { createContext, use, useCallback, useEffect, useRef, useState } from 'react'
import { readDraft, writeDraft, type Draft, type DraftSlot } from '@/lib/listing/draft-storage'
import { STARTING_VALUES } from '@/lib/listing/draft-values'
import { FIRST_PAGE } from '@/lib/listing/steps'

/** Opens the member's draft, and stores every change to it. */
export function useStoredDraft({ memberId, type }: DraftSlot) {
  const [draft, setDraft] = useState<Draft>(
    () => readDraft({ memberId, type }) ?? { values: STARTING_VALUES[type], currentPage: FIRST_PAGE },
  )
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

  return { slot: { memberId, type }, draft, isStored, update }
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
