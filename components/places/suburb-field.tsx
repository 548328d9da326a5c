'use client'

import { useState } from 'react'
import { Combobox } from '@/components/ui/fields/combobox'
import type { TextFieldProps } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { useSuburbPredictions } from '@/hooks/places/use-suburb-predictions'
import type { SuburbPrediction } from '@/lib/api/contracts/places'
import type { ListingLocation } from '@/lib/listings/listing'

interface SuburbFieldProps extends Omit<TextFieldProps, 'value' | 'onChange' | 'onKeyDown' | 'children'> {
  value: ListingLocation | null
  /** Gets null when typing undoes the pick. */
  onChange: (location: ListingLocation | null) => void
}

function locationOf({ suburb, pcode, lat, long }: SuburbPrediction): ListingLocation {
  return { suburb, post_code: pcode, address: `${suburb} ${pcode}`, coords: { lat, long } }
}

export function SuburbField({ value, onChange, ...field }: SuburbFieldProps) {
  const [typed, setTyped] = useState('')
  const { predictions, isSearching } = useSuburbPredictions(value ? '' : typed)
  const options = predictions.map((prediction) => ({
    id: prediction.name,
    label: `${prediction.suburb} ${prediction.state} ${prediction.pcode}`,
    prediction,
  }))

  return (
    <Combobox
      placeholder="Suburb or postcode"
      prefix={<Icon name="location-01" />}
      emptyText={value ? '' : 'No such address found.'}
      value={value ? `${value.suburb} ${value.post_code}`.trim() : typed}
      options={options}
      loading={isSearching}
      onChange={(text) => {
        setTyped(text)
        if (value) onChange(null)
      }}
      onPick={({ prediction }) => {
        setTyped('')
        onChange(locationOf(prediction))
      }}
      {...field}
    />
  )
}
