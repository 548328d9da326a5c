import { useSearchParams } from 'next/navigation'
import { useCallback, useEffect, useRef, useState } from 'react'
import { publishingProblems, type ListingValues } from '@/lib/listing/draft-values'
import { useListingForm } from './use-listing-form'

const FOCUSABLE = 'input, textarea, select, button'

/** A group of controls is marked as a whole, and its first control takes the focus. */
export function focusFirstError(fields: HTMLElement | null) {
  const invalid = fields?.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid="true"]')
  const control = invalid?.matches(FOCUSABLE) ? invalid : invalid?.querySelector<HTMLElement>(FOCUSABLE)
  control?.focus()
}

/** Validates one page of the draft on request, and on arrival when the route has `startValidation`. */
export function usePageValidation(page: number) {
  const { type, form } = useListingForm()
  const formRef = useRef<HTMLFormElement>(null)
  const [failures, setFailures] = useState(0)
  const startValidation = useSearchParams().has('startValidation')

  const validate = useCallback(() => {
    const wrong = publishingProblems(type, form.getValues())
      .filter((problem) => problem.page === page)
      .map(({ field }) => field as keyof ListingValues)
    if (wrong.length === 0) return true
    void form.trigger(wrong).then(() => setFailures((count) => count + 1))
    return false
  }, [type, form, page])

  useEffect(() => {
    if (startValidation) validate()
  }, [startValidation, validate])

  useEffect(() => {
    if (failures > 0) focusFirstError(formRef.current)
  }, [failures])

  return { formRef, validate }
}
