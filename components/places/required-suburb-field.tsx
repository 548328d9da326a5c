import { useState, type ComponentProps } from 'react'
import { SUBURB_MESSAGE } from '@/lib/places/suburb'
import { SuburbField } from './suburb-field'

/** The form cannot tell an empty field from a suburb that was typed and never picked, which needs explaining. */
export function RequiredSuburbField({ error, ...field }: ComponentProps<typeof SuburbField>) {
  const [hasTyped, setTyped] = useState(false)
  return (
    <SuburbField
      error={error === '' && hasTyped ? SUBURB_MESSAGE : error}
      onInput={({ currentTarget }) => setTyped(currentTarget.value.trim() !== '')}
      {...field}
    />
  )
}
