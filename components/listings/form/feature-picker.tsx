import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Chip } from '@/components/ui/chip'
import { FieldMessages, labelStyle, useFieldControl } from '@/components/ui/fields/field'
import { TextField } from '@/components/ui/fields/text-field'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { declarationOf } from '@/lib/listings/declarations'
import { LIMITS } from '@/lib/site/limits'
import { cleanLine } from '@/lib/text/clean-text'
import { wordingOf, type BoundProps } from './bound-fields'

export function FeaturePicker({ name }: BoundProps<'labels'>) {
  const { label } = wordingOf(name)
  const { suggestions = [] } = declarationOf(name)
  const { value, error, onChange } = useListingField(name)
  const { id, 'aria-describedby': describedBy } = useFieldControl({ error })
  const chosen = value ?? []
  const [offered, setOffered] = useState([...new Set([...suggestions, ...chosen])])
  const [typed, setTyped] = useState('')

  const toggle = (feature: string) =>
    onChange(chosen.includes(feature) ? chosen.filter((other) => other !== feature) : [...chosen, feature])

  function addTyped() {
    const text = cleanLine(typed)
    const feature = offered.find((other) => other.toLowerCase() === text.toLowerCase()) ?? text
    setTyped('')
    if (!feature || chosen.includes(feature)) return
    setOffered([...new Set([...offered, feature])])
    toggle(feature)
  }

  return (
    <fieldset aria-describedby={describedBy} data-invalid={Boolean(error)} className="min-w-0">
      <legend className={labelStyle()}>{label}</legend>
      <div className="flex flex-wrap gap-2">
        {offered.map((feature) => (
          <Chip
            key={feature}
            type="checkbox"
            label={feature}
            checked={chosen.includes(feature)}
            onChange={() => toggle(feature)}
          />
        ))}
      </div>
      <div className="mt-3 flex gap-2 sm:max-w-sm">
        <TextField
          label={`Add your own: ${label}`}
          hideLabel
          placeholder="Add your own"
          autoComplete="off"
          maxLength={LIMITS.titleLength}
          className="min-w-0 flex-1"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={addTyped}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            event.preventDefault()
            addTyped()
          }}
        />
        <Button variant="secondary" aria-label={`Add to ${label}`} onClick={addTyped}>
          Add
        </Button>
      </div>
      <FieldMessages controlId={id} error={error} />
    </fieldset>
  )
}
