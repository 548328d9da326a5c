'use client'

import { useRef } from 'react'
import { LIMITS } from '@/lib/site/limits'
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

export function NumberField({ value, onChange, onBlur, max = LIMITS.number, ...props }: NumberFieldProps) {
  // The point is never shown, so without this, typing "49.95" would give 4995.
  const typingCents = useRef(false)

  function read(text: string) {
    const appended = value !== null && text.startsWith(String(value)) ? text.slice(String(value).length) : ''
    typingCents.current = appended === '.' || (typingCents.current && appended !== '')
    if (typingCents.current) return
    const number = readWholeNumber(text)
    onChange(number === null ? null : Math.min(number, max))
  }

  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      value={value ?? ''}
      onChange={(event) => read(event.target.value)}
      onBlur={(event) => {
        typingCents.current = false
        onBlur?.(event)
      }}
      {...props}
    />
  )
}
