import clsx from 'clsx'
import type { ReactNode } from 'react'
import { FieldMessages, labelStyle, useFieldControl, type FieldProps } from './field'

/** For a control inside `FieldFrame`, whose box draws the border and the focus. */
export const CONTROL_STYLE =
  'w-full min-w-0 flex-1 rounded-[inherit] bg-transparent text-base text-ink outline-none placeholder:text-muted disabled:cursor-not-allowed disabled:text-muted'

interface FieldFrameProps extends FieldProps {
  control: ReturnType<typeof useFieldControl>
  children: ReactNode
}

/** Sorts a field's props into those of its `FieldFrame` and those of the control inside it. */
export function useFramedControl<Props extends FieldProps & { id?: string }>(props: Props) {
  const { label, hideLabel, hint, error, className, id, ...rest } = props
  const control = useFieldControl({ id, hint, error })
  return { frame: { control, label, hideLabel, hint, error, className }, control: { ...control, ...rest } }
}

export function FieldFrame({ control, label, hideLabel, hint, error, className, children }: FieldFrameProps) {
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
