import type { Restriction } from '@/lib/calendar/day-status'
import type { ListingFields } from '@/lib/listings/declarations'
import type { Condition } from '@/lib/listings/listing'
import type { Picture, Subject } from '../pictures'
import type { Suburb } from './neighbourhoods'

export interface GearEntry {
  brand: string
  model: string
  /** Follows the brand and model in the listing's title. */
  titleEnding?: string
  categorySlug: string
  condition: Condition
  price: number
  /** What it costs to replace. */
  value: number
  /** How many of each thing come with it. */
  kit: Record<string, number>
  details: string
  look: Omit<Picture, 'seed' | 'view'>
  /** It is listed once in each. */
  suburbs: Suburb[]
  restrictions?: Restriction[]
}

export interface StudioEntry {
  categorySlug: string
  subject: Subject
  suburb: Suburb
  fields: ListingFields & { price: number }
}
