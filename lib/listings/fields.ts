import type { Restriction } from '@/lib/calendar/day-status'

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

/** A draft may lack anything. */
type Draft<Fields> = { [Field in keyof Fields]?: Fields[Field] | null }

export type KitItem = Draft<{ name: string; quantity: number }>

export type SharedFields = Draft<{
  name: string
  category_id: number
  price: number
  is_deposit: boolean
  deposit: number
  /** Ids of uploaded photos, the cover first. */
  photos: string[]
  location: ListingLocation
  /** DD/MM/YYYY */
  blocked_days: string[]
  restrictions: Restriction[]
  /** Private until an order is accepted, like `pickup_hours`. */
  pickup_address: string
  pickup_hours: string
  status: ListingStatus
}>

export type EquipmentFields = SharedFields &
  Draft<{
    brand: string
    model: string
    quantity: number
    condition: Condition
    kit: KitItem[]
    details: string
    replacement_value: number
  }>

export type StudioFields = SharedFields &
  Draft<{
    /** Of the ceiling, in metres. */
    height: number
    /** In square metres. */
    floor_space: number
    /** How many people fit. */
    space: number
    overview: string
    parking: string
    floor_plan: string[]
    /** Spelled so on the wire. */
    amenties: string[]
    specialist: string[]
    access: string[]
    suburb_only: boolean
    house_rules: string
    charge_every_day: boolean
  }>
