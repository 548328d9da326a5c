import { NUMBER_COLUMNS, TEXT_COLUMNS } from '@/lib/inventory/columns'
import { byName, type ListingFields } from '@/lib/listings/declarations'

export interface Place {
  suburb: string
  state: string
  post_code: string
  coords: { lat: number; long: number }
}

/** The part of a listing that a sheet holds. */
export const gearOf = (fields: ListingFields, location: Place | null) => ({
  ...byName(TEXT_COLUMNS, (name) => fields[name] ?? ''),
  ...byName(NUMBER_COLUMNS, (name) => fields[name] ?? null),
  category_id: fields.category_id ?? null,
  condition: fields.condition ?? null,
  location,
})

export type Gear = ReturnType<typeof gearOf>

export interface OwnGear {
  id: number
  isPublic: boolean
  gear: Gear
}

export const NO_GEAR = gearOf({}, null)

/** What is absent stays absent. The state goes with the suburb, since a few postcodes cross a border. */
export function toListingFields({ location, ...values }: Partial<Gear>): ListingFields {
  return {
    ...values,
    ...(values.deposit !== undefined && { is_deposit: values.deposit !== null }),
    ...(location !== undefined && {
      location: location && { ...location, suburb: `${location.suburb} ${location.state}` },
    }),
  }
}
