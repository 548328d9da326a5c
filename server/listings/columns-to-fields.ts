import { byName, type ListingFields } from '@/lib/listings/declarations'
import type { Listing } from './listing'
import { columnOf, storedNames } from './plain-columns'

/** Safe to show anyone: only a studio whose owner chose to show it has a pin. */
export const locationOf = ({ suburb, postCode, lat, long, pin }: Listing) => ({
  suburb,
  post_code: postCode,
  address: `${suburb} ${postCode}`,
  coords: pin ?? { lat, long },
})

/** A number that a draft lacks is stored as 0, and its field should come back empty. */
const zeroAsNone = <Value>(value: Value) => (value === 0 ? null : value)

/** The listing as its owner wrote it, private fields included, but for its photos and blocked days. */
export const fieldsOf = (listing: Listing, brand: string | null): Omit<ListingFields, 'photos'> => ({
  ...(byName(storedNames(listing.type), (name) => zeroAsNone(listing[columnOf(name)])) as ListingFields),
  category_id: listing.categoryId,
  location: listing.suburb ? locationOf(listing) : null,
  restrictions: listing.restrictions,
  ...(listing.type === 'equipment' && {
    brand: brand ?? '',
    condition: listing.condition,
    kit: listing.kit.map(({ name, quantity }) => ({ name, quantity: zeroAsNone(quantity) })),
  }),
})
