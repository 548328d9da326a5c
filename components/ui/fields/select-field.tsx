import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { Icon } from '@/components/ui/icon'
import { useFieldControl, type FieldProps } from './field'
import { CONTROL_STYLE, FieldFrame } from './field-frame'

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  /** For grouped options, pass <optgroup> children instead. */
  options?: readonly { value: string | number; label: string }[]
  /** A first option whose value is the empty string. */
  placeholder?: string
}

export function SelectField({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  options,
  placeholder,
  children,
  ...select
}: SelectFieldProps) {
  const control = useFieldControl({ id, hint, error })
  return (
    <FieldFrame {...{ control, label, hideLabel, hint, error, className }}>
      <select
        className={clsx(CONTROL_STYLE, 'h-11.5 cursor-pointer appearance-none truncate pr-11 pl-4')}
        {...control}
        {...select}
      >
        {placeholder && <option value="">{placeholder}</option>}
        {options?.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
        {children}
      </select>
      <Icon name="arrow-down-01" className="pointer-events-none absolute right-3.5" />
    </FieldFrame>
  )
}
