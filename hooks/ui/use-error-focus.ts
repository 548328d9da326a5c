import { useCallback, useEffect, useRef, useState } from 'react'

const FOCUSABLE = 'input, textarea, select, button'

/** A group of controls is marked as a whole, and its first control takes the focus. */
export function focusFirstError(fields: HTMLElement | null) {
  const invalid = fields?.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid="true"]')
  const control = invalid?.matches(FOCUSABLE) ? invalid : invalid?.querySelector<HTMLElement>(FOCUSABLE)
  control?.focus()
}

/** A field at fault may be off the screen. `focusError` goes to the first, once the form has drawn its errors. */
export function useErrorFocus() {
  const formRef = useRef<HTMLFormElement>(null)
  const [requests, setRequests] = useState(0)

  useEffect(() => {
    if (requests > 0) focusFirstError(formRef.current)
  }, [requests])

  const focusError = useCallback(() => setRequests((count) => count + 1), [])
  return { formRef, focusError }
}
