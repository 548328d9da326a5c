import { useState } from 'react'
import { TextField } from '@/components/ui/fields/text-field'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { LIMITS } from '@/lib/site/limits'
import { wordingOf, type BoundProps } from './bound-fields'

const UP_TO_TWO_DECIMALS = /^\d*\.?\d{0,2}/

export function MeasurementInput({ name }: BoundProps<'measure'>) {
  const { value, error, onChange } = useListingField(name)
  // "3." and "3.0" are on the way to "3.05", and the number alone would lose them.
  const [typed, setTyped] = useState<string | null>(null)

  function read(text: string) {
    const digits = UP_TO_TWO_DECIMALS.exec(text.replace(/[^\d.]/g, ''))?.[0] ?? ''
    const number = Number.parseFloat(digits)
    setTyped(number > LIMITS.number ? null : digits)
    onChange(Number.isNaN(number) ? null : Math.min(number, LIMITS.number))
  }

  return (
    <TextField
      {...wordingOf(name)}
      className="sm:max-w-xs"
      inputMode="decimal"
      autoComplete="off"
      value={typed ?? value ?? ''}
      error={error}
      onChange={(event) => read(event.target.value)}
      onBlur={() => setTyped(null)}
    />
  )
}
