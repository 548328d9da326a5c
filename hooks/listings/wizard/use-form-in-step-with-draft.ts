import { useEffect } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { haveSameValues } from '@/lib/listings/drafts/draft-differences'
import { replacing, type ListingValues } from '@/lib/listings/drafts/draft-values'
import type { useStoredDraft } from './use-draft'

/** A tab that was asleep hears of no change to the storage, so it also looks when it wakes. */
const SIGNS_OF_CHANGE = ['storage', 'pageshow', 'focus'] as const

/** What is typed here goes to the stored draft, and what is typed in another tab comes back from it. */
export function useFormInStepWithDraft(
  { subscribe, getValues, reset }: UseFormReturn<ListingValues>,
  { keepValues, reread }: ReturnType<typeof useStoredDraft>,
) {
  useEffect(
    () => subscribe({ formState: { values: true }, callback: ({ values }) => keepValues(values) }),
    [subscribe, keepValues],
  )

  useEffect(() => {
    function follow() {
      const { values } = reread()
      if (!haveSameValues(values, getValues())) reset(replacing(getValues(), values))
    }
    for (const sign of SIGNS_OF_CHANGE) window.addEventListener(sign, follow)
    return () => SIGNS_OF_CHANGE.forEach((sign) => window.removeEventListener(sign, follow))
  }, [reread, getValues, reset])
}
