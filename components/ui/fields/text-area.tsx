import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { groupDigits } from '@/lib/text/group-digits'
import { useFieldControl, type FieldProps } from './field'
import { CONTROL_STYLE, FieldFrame } from './field-frame'

interface TextAreaProps extends FieldProps, ComponentProps<'textarea'> {
  /** The text's length, for the counter beside `maxLength`. A controlled `value` supplies it by itself. */
  count?: number
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  count,
  ...textarea
}: TextAreaProps) {
  const control = useFieldControl({ id, hint, error })
  const { value, maxLength } = textarea
  const length = count ?? (typeof value === 'string' ? value.length : undefined)
  const counter =
    length !== undefined && maxLength !== undefined && `${groupDigits(length)} / ${groupDigits(maxLength)}`

  return (
    <FieldFrame {...{ control, label, hideLabel, hint, error, className }}>
      <textarea
        rows={5}
        className={clsx(CONTROL_STYLE, 'px-4 py-3', counter && 'mb-7 resize-none')}
        {...control}
        {...textarea}
      />
      {counter && (
        <span className="absolute right-4 bottom-2 text-xs text-muted tabular-nums">{counter}</span>
      )}
    </FieldFrame>
  )
}
