import type { Photo } from '@/lib/api/contracts/photos'
import { parseWireDay } from '@/lib/calendar/day'
import { CONDITIONS, type EquipmentFields, type ListingType, type StudioFields } from '@/lib/listings/fields'
import { equipmentProblems, studioProblems } from '@/lib/listings/validation'

/** What the form holds: the fields of either kind of listing, with whole photos in place of their ids. */
export type ListingValues = Omit<EquipmentFields & StudioFields, 'photos' | 'status'> & {
  photos?: Photo[] | null
}

export const STARTING_VALUES: Record<ListingType, ListingValues> = {
  equipment: { quantity: 1 },
  location: { suburb_only: true },
}

export const toFields = ({ photos, ...values }: ListingValues) => ({
  ...values,
  deposit: values.is_deposit ? values.deposit : null,
  photos: photos?.map(({ id }) => id),
})

export const publishingProblems = (type: ListingType, values: ListingValues) =>
  (type === 'equipment' ? equipmentProblems : studioProblems)(toFields(values))

type Check = (value: unknown) => boolean

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

const text: Check = (value) => typeof value === 'string'
const number: Check = (value) => typeof value === 'number'
const flag: Check = (value) => typeof value === 'boolean'
const optional = (check: Check) => (value: unknown) => value == null || check(value)
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check)
const shape = (checks: Record<string, Check>) => (value: unknown) =>
  isRecord(value) && Object.entries(checks).every(([key, check]) => check(value[key]))

const FIELD_CHECKS: Record<keyof ListingValues, Check> = {
  name: text,
  category_id: number,
  price: number,
  is_deposit: flag,
  deposit: number,
  photos: listOf(shape({ id: text, url: text, srcset: text, placeholder: text })),
  location: shape({
    suburb: text,
    post_code: text,
    address: optional(text),
    coords: shape({ lat: number, long: number }),
  }),
  blocked_days: listOf((day) => typeof day === 'string' && parseWireDay(day) !== null),
  restrictions: listOf(number),
  pickup_address: text,
  pickup_hours: text,
  brand: text,
  model: text,
  quantity: number,
  condition: (value) => CONDITIONS.some((condition) => condition === value),
  kit: listOf(shape({ name: optional(text), quantity: optional(number) })),
  details: text,
  replacement_value: number,
  height: number,
  floor_space: number,
  space: number,
  overview: text,
  parking: text,
  floor_plan: listOf(text),
  amenties: listOf(text),
  specialist: listOf(text),
  access: listOf(text),
  suburb_only: flag,
  house_rules: text,
  charge_every_day: flag,
}

/** Keeps every field that is sound, so one damaged field does not cost the owner the rest. */
export function soundValues(stored: Record<string, unknown>): ListingValues {
  const sound = Object.entries(FIELD_CHECKS).filter(([field, isSound]) => isSound(stored[field]))
  return Object.fromEntries(sound.map(([field]) => [field, stored[field]]))
}

export const FIELD_NAMES = Object.keys(FIELD_CHECKS) as (keyof ListingValues)[]

/** A form that is reset without a field would go on showing its old value, so that field is emptied by name. */
export function replacing(shown: ListingValues, values: ListingValues): ListingValues {
  const filled = FIELD_NAMES.filter((field) => shown[field] !== undefined)
  return { ...Object.fromEntries(filled.map((field) => [field, null])), ...values }
}
