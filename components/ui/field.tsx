import clsx from 'clsx'
import { useId, type ReactNode } from 'react'
import { Icon } from './icon'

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

/** For a control inside `Field`, whose box draws the border and the focus. */
export const CONTROL_STYLE =
  'w-full min-w-0 flex-1 rounded-[inherit] bg-transparent text-base text-ink outline-none placeholder:text-muted disabled:cursor-not-allowed disabled:text-muted'

interface FieldFrameProps extends FieldProps {
  control: ReturnType<typeof useFieldControl>
  children: ReactNode
}

export function Field({ control, label, hideLabel, hint, error, className, children }: FieldFrameProps) {
  return (
    <div className={className}>
      <label htmlFor={control.id} className={labelStyle(hideLabel)}>
        {label}
      </label>
      <div
        className={clsx(
          'relative flex items-center rounded-control border bg-surface -outline-offset-1 transition-colors focus-within:outline-2 has-[>:disabled]:border-line has-[>:disabled]:bg-sunken',
          control['aria-invalid']
            ? 'border-danger outline-1 outline-danger focus-within:ring-4 focus-within:ring-danger/15'
            : 'border-line-strong outline-accent hover:border-ink',
        )}
      >
        {children}
      </div>
      <FieldMessages controlId={control.id} hint={hint} error={error} />
    </div>
  )
}
