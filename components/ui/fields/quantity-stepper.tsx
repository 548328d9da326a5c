'use client'

import { IconButton } from '@/components/ui/icon-button'
import { LIMITS } from '@/lib/site/limits'
import { FieldMessages, labelStyle, useFieldControl, type FieldProps } from './field'

interface QuantityStepperProps extends FieldProps {
  value: number
  onChange: (value: number) => void
  max?: number
  disabled?: boolean
}

export function QuantityStepper({
  label,
  hideLabel,
  hint,
  error,
  className,
  value,
  onChange,
  max = LIMITS.number,
  disabled = false,
}: QuantityStepperProps) {
  const { id, 'aria-describedby': describedBy } = useFieldControl({ hint, error })

  // aria-disabled, because a button that becomes disabled drops the keyboard's focus.
  const stepTo = (next: number, allowed: boolean) =>
    ({
      variant: 'secondary',
      size: 'sm',
      'aria-disabled': disabled || !allowed,
      onClick: disabled || !allowed ? undefined : () => onChange(next),
    }) as const

  return (
    <div role="group" aria-labelledby={id} aria-describedby={describedBy} className={className}>
      <span id={id} className={labelStyle(hideLabel)}>
        {label}
      </span>
      <div className="flex items-center gap-1">
        <IconButton icon="minus-sign" label="Decrease" {...stepTo(Math.min(value - 1, max), value > 1)} />
        <span aria-live="polite" className="min-w-9 text-center font-semibold tabular-nums">
          {value}
        </span>
        <IconButton icon="add-01" label="Increase" {...stepTo(value + 1, value < max)} />
      </div>
      <FieldMessages controlId={id} hint={hint} error={error} />
    </div>
  )
}
