import { slugify } from '@/lib/text/slug'
import type { SearchPlace } from './search-address'

export const TOP_CITIES: readonly SearchPlace[] = [
  { name: 'Melbourne', lat: -37.8136, long: 144.9631 },
  { name: 'Sydney', lat: -33.8688, long: 151.2093 },
  { name: 'Brisbane', lat: -27.4698, long: 153.0251 },
  { name: 'Perth', lat: -31.9523, long: 115.8613 },
  { name: 'Adelaide', lat: -34.9285, long: 138.6007 },
  { name: 'Gold Coast', lat: -28.0167, long: 153.4 },
  { name: 'Canberra', lat: -35.2809, long: 149.13 },
]

export const citySlug = (city: SearchPlace) => slugify(city.name)

export const cityAt = (slug: string) => TOP_CITIES.find((city) => citySlug(city) === slug)
