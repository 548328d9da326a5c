/** As on the wire and in routes, where a studio is a `location`. */
export const LISTING_TYPES = ['equipment', 'location'] as const

export type ListingType = (typeof LISTING_TYPES)[number]

export const LISTING_STATUSES = ['draft', 'public'] as const

export type ListingStatus = (typeof LISTING_STATUSES)[number]

export const CONDITIONS = ['new', 'excellent', 'good', 'fair'] as const

export type Condition = (typeof CONDITIONS)[number]

export const CONDITION_LABELS: Record<Condition, string> = {
  new: 'New',
  excellent: 'Excellent',
  good: 'Good',
  fair: 'Fair',
}

export type ListingLocation = {
  suburb: string
  post_code: string
  address?: string
  coords: { lat: number; long: number }
}

export type KitItem = { name?: string | null; quantity?: number | null }
