'use client'

import { LIMITS } from '@/lib/limits'
import { TextField, type TextFieldProps } from './text-field'

interface NumberFieldProps extends Omit<
  TextFieldProps,
  'value' | 'defaultValue' | 'onChange' | 'type' | 'max'
> {
  value: number | null
  onChange: (value: number | null) => void
  max?: number
}

/** Cents are dropped rather than run into the dollars: "$1,200.00" is 1200, never 120000. */
function readWholeNumber(text: string) {
  const digits = text.replace(/(?<=\d)\.\d+/g, '').replace(/\D/g, '')
  return digits === '' ? null : Number(digits)
}

export function NumberField({ value, onChange, max = LIMITS.number, ...props }: NumberFieldProps) {
  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      value={value ?? ''}
      onChange={(event) => {
        const number = readWholeNumber(event.target.value)
        onChange(number === null ? null : Math.min(number, max))
      }}
      {...props}
    />
  )
}
