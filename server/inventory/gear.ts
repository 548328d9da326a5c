import type { Condition, EquipmentFields } from '@/lib/listings/fields'

export interface Place {
  suburb: string
  state: string
  post_code: string
  coords: { lat: number; long: number }
}

/** The part of a listing that a sheet holds. */
export interface Gear {
  name: string
  category_id: number | null
  brand: string
  model: string
  quantity: number | null
  condition: Condition | null
  price: number | null
  deposit: number | null
  replacement_value: number | null
  location: Place | null
  details: string
}

export interface OwnGear {
  id: number
  isPublic: boolean
  gear: Gear
}

export const NO_GEAR: Gear = {
  name: '',
  category_id: null,
  brand: '',
  model: '',
  quantity: null,
  condition: null,
  price: null,
  deposit: null,
  replacement_value: null,
  location: null,
  details: '',
}

/** What is absent stays absent. The state goes with the suburb, since a few postcodes cross a border. */
export function toListingFields({ location, ...values }: Partial<Gear>): EquipmentFields {
  return {
    ...values,
    ...(values.deposit !== undefined && { is_deposit: values.deposit !== null }),
    ...(location !== undefined && {
      location: location && { ...location, suburb: `${location.suburb} ${location.state}` },
    }),
  }
}
