import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { Icon } from '@/components/ui/icon'
import type { FieldProps } from './field'
import { CONTROL_STYLE, FieldFrame, useFramedControl } from './field-frame'

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  /** For grouped options, pass <optgroup> children instead. */
  options?: readonly { value: string | number; label: string }[]
  /** A first option whose value is the empty string. */
  placeholder?: string
}

export function SelectField({ options, placeholder, children, ...props }: SelectFieldProps) {
  const { frame, control } = useFramedControl(props)
  return (
    <FieldFrame {...frame}>
      <select
        className={clsx(CONTROL_STYLE, 'h-11.5 cursor-pointer appearance-none truncate pr-11 pl-4')}
        {...control}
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
