import { useState } from 'react'
import { SuburbField } from '@/components/places/suburb-field'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import { useRememberedPickup } from '@/hooks/listings/form/use-remembered-pickup'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { SUBURB_MESSAGE } from '@/lib/places/suburb'
import { LineInput, SwitchInput } from './bound-fields'
import { PinField } from './pin-field'

const WORDING = {
  equipment: { address: 'Pickup address (optional)', hours: 'Pickup hours (optional)' },
  location: { address: 'Street address (optional)', hours: 'Access hours (optional)' },
}

function SuburbInput() {
  const { value, error, onChange } = useListingField('location')
  const [hasTyped, setHasTyped] = useState(false)
  // Left empty, the field is marked as wrong without a message.
  const errorWithoutPick = hasTyped ? SUBURB_MESSAGE : true

  return (
    <SuburbField
      label="Suburb"
      value={value}
      error={error && (value ? error : errorWithoutPick)}
      onChange={onChange}
      onInput={({ currentTarget }) => setHasTyped(currentTarget.value.trim() !== '')}
    />
  )
}

export function LocationFields() {
  const { type } = useListingForm()
  const { address, hours } = WORDING[type]
  const isRemembered = useRememberedPickup()

  return (
    <>
      <SuburbInput />
      {type === 'location' && (
        <>
          <SwitchInput name="suburb_only" />
          <PinField />
        </>
      )}
      <Card className="space-y-5">
        <p className="flex gap-2 text-sm font-medium text-pretty text-accent">
          <Icon name="square-lock-02" />
          Shared only with renters whose request you accept
        </p>
        <LineInput
          name="pickup_address"
          label={address}
          hint={isRemembered ? 'Filled in from your last listing.' : undefined}
          autoComplete="street-address"
        />
        <LineInput name="pickup_hours" label={hours} placeholder="Weekdays 8 am to 6 pm" />
      </Card>
    </>
  )
}
