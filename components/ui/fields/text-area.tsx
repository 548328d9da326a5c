import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { groupDigits } from '@/lib/text/group-digits'
import type { FieldProps } from './field'
import { CONTROL_STYLE, FieldFrame, useFramedControl } from './field-frame'

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const { frame, control } = useFramedControl(props)
  const { value, maxLength } = props
  const counter =
    typeof value === 'string' &&
    maxLength !== undefined &&
    `${groupDigits(value.length)} / ${groupDigits(maxLength)}`

  return (
    <FieldFrame {...frame}>
      <textarea
        rows={5}
        className={clsx(CONTROL_STYLE, 'px-4 py-3', counter && 'mb-7 resize-none')}
        {...control}
      />
      {counter && (
        <span className="absolute right-4 bottom-2 text-xs text-muted tabular-nums">{counter}</span>
      )}
    </FieldFrame>
  )
}
