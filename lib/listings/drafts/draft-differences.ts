import { FIELD_NAMES } from '@/lib/listings/declarations'
import type { ListingValues } from './draft-values'

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

const isEmpty = (value: unknown) =>
  value == null || value === '' || value === false || (Array.isArray(value) && value.length === 0)

function isSame(one: unknown, other: unknown): boolean {
  if (isEmpty(one) && isEmpty(other)) return true
  if (!isRecord(one) || !isRecord(other)) return one === other
  const keys = Object.keys({ ...one, ...other })
  return keys.every((key) => isSame(one[key], other[key]))
}

/** A field that was never filled in is the same as one that was emptied. */
export const differingFields = (one: ListingValues, other: ListingValues) =>
  FIELD_NAMES.filter((field) => !isSame(one[field], other[field]))

/** `latest`, with only those fields replaced that were changed between `base` and `changed`. */
export function carryChanges(
  base: ListingValues,
  changed: ListingValues,
  latest: ListingValues,
): ListingValues {
  const changes = differingFields(base, changed).map((field) => [field, changed[field]] as const)
  return { ...latest, ...Object.fromEntries(changes) }
}

export const haveSameValues = (one: ListingValues, other: ListingValues) =>
  differingFields(one, other).length === 0
