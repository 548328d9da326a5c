import { useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { FieldMessages, labelStyle, useFieldControl } from '@/components/ui/fields/field'
import { NumberField } from '@/components/ui/fields/number-field'
import { TextField } from '@/components/ui/fields/text-field'
import { IconButton } from '@/components/ui/icon-button'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { isBlank } from '@/lib/listings/field-checks'
import type { KitItem } from '@/lib/listings/listing'
import { LIMITS } from '@/lib/site/limits'
import { hasContactDetails } from '@/lib/text/contact-details'

export function KitField() {
  const { value, error, onChange } = useListingField('kit')
  const { id, 'aria-describedby': describedBy } = useFieldControl({ error })
  const [addedIndex, setAddedIndex] = useState<number | null>(null)
  const addButton = useRef<HTMLButtonElement>(null)
  const items = value ?? []

  const change = (index: number, changes: KitItem) =>
    onChange(items.map((item, position) => (position === index ? { ...item, ...changes } : item)))

  function add() {
    setAddedIndex(items.length)
    onChange([...items, { name: '', quantity: 1 }])
  }

  function remove(index: number) {
    onChange(items.filter((_, position) => position !== index))
    addButton.current?.focus()
  }

  return (
    <fieldset aria-describedby={describedBy} className="min-w-0">
      <legend className={labelStyle()}>Kit Items (optional)</legend>
      {items.map(({ name, quantity }, index) => (
        <div key={index} className="mb-2 flex items-center gap-2">
          <TextField
            label={`Kit item ${index + 1}`}
            hideLabel
            placeholder="Battery, charger, case…"
            autoComplete="off"
            autoFocus={index === addedIndex}
            maxLength={LIMITS.titleLength}
            className="min-w-0 flex-1"
            value={name ?? ''}
            error={Boolean(error) && (isBlank(name) || hasContactDetails(name ?? ''))}
            onChange={(event) => change(index, { name: event.target.value })}
          />
          <NumberField
            label={`Quantity of kit item ${index + 1}`}
            hideLabel
            prefix="×"
            className="w-22"
            value={quantity ?? null}
            error={Boolean(error) && !quantity}
            onChange={(next) => change(index, { quantity: next })}
          />
          <IconButton icon="delete-02" label={`Remove kit item ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <Button
        ref={addButton}
        variant="secondary"
        icon="add-01"
        disabled={items.length >= LIMITS.listItems}
        onClick={add}
      >
        Add kit item
      </Button>
      <FieldMessages controlId={id} error={error} />
    </fieldset>
  )
}
