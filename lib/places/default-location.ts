import type { ListingLocation } from '@/lib/listings/listing'

export const DEFAULT_LOCATION = {
  suburb: 'North Melbourne',
  post_code: '3051',
  coords: { lat: -37.8008004, long: 144.9485049 },
} satisfies ListingLocation

export const DEFAULT_TIME_ZONE = 'Australia/Melbourne'

export const placeOf = ({ suburb, coords }: ListingLocation) => ({ name: suburb, ...coords })
