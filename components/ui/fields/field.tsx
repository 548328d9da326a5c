import clsx from 'clsx'
import { useId, type ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'

export interface FieldProps {
  label: ReactNode
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean
  hint?: ReactNode
  /** A message is shown; `true` or an empty string marks the field as wrong without one. */
  error?: string | boolean | null
  /** Styles the whole field, not the control inside it. */
  className?: string
}

type Messages = Pick<FieldProps, 'hint' | 'error'>

/** The attributes that tie a control to its label and to its `FieldMessages`. */
export function useFieldControl({ id, hint, error }: Messages & { id?: string }) {
  const generatedId = useId()
  const controlId = id ?? generatedId
  const describedBy = clsx(errorText(error) && `${controlId}-error`, Boolean(hint) && `${controlId}-hint`)
  return {
    id: controlId,
    'aria-invalid': error === true || typeof error === 'string' || undefined,
    'aria-describedby': describedBy || undefined,
  }
}

function errorText(error: FieldProps['error']) {
  return typeof error === 'string' ? error : ''
}

export function FieldMessages({ controlId, hint, error }: Messages & { controlId: string }) {
  return (
    <>
      {errorText(error) && (
        <p
          id={`${controlId}-error`}
          role="alert"
          className="mt-2 flex gap-1.5 text-sm font-medium text-danger"
        >
          <Icon name="alert-circle" className="mt-0.5 size-4 stroke-2" />
          {error}
        </p>
      )}
      {hint && (
        <p id={`${controlId}-hint`} className="mt-2 text-sm text-muted">
          {hint}
        </p>
      )}
    </>
  )
}

export function labelStyle(hidden?: boolean) {
  return hidden ? 'sr-only' : 'mb-2 block text-sm font-semibold'
}
