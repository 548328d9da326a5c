import { useSearchParams } from 'next/navigation'
import { useCallback, useEffect } from 'react'
import { useErrorFocus } from '@/hooks/ui/use-error-focus'
import { publishingProblems } from '@/lib/listings/drafts/draft-values'
import { useListingForm } from './use-listing-form'

/** Validates one page of the draft on request, and on arrival when the route has `startValidation`. */
export function usePageValidation(page: number) {
  const { type, form } = useListingForm()
  const { getValues, trigger } = form
  const { formRef, focusError } = useErrorFocus()
  const startValidation = useSearchParams().has('startValidation')

  const validate = useCallback(() => {
    const wrong = publishingProblems(type, getValues())
      .filter((problem) => problem.page === page)
      .map(({ field }) => field)
    if (wrong.length === 0) return true
    void trigger(wrong).then(focusError)
    return false
  }, [type, getValues, trigger, page, focusError])

  useEffect(() => {
    if (startValidation) validate()
  }, [startValidation, validate])

  return { formRef, validate }
}
