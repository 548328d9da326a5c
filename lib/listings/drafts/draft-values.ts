import { z } from 'zod'
import type { Photo } from '@/lib/api/contracts/photos'
import { wireDay } from '@/lib/api/fields'
import {
  byName,
  declarationOf,
  FIELD_NAMES,
  FIELDS,
  NAMES_BY_TYPE,
  type FieldName,
  type ListingFields,
} from '@/lib/listings/declarations'
import type { Kind } from '@/lib/listings/declarations/declaration'
import { CONDITIONS, type ListingType } from '@/lib/listings/listing'
import { listingProblems } from '@/lib/listings/validation'

/** What the form holds: the fields of either kind of listing, with whole photos in place of their ids. */
export type ListingValues = Omit<ListingFields, 'photos'> & { photos?: Photo[] | null }

const initialOf = (name: FieldName) => declarationOf(name).initial

export const startingValues = (type: ListingType) =>
  byName<FieldName, unknown>(NAMES_BY_TYPE[type].filter(initialOf), initialOf) as ListingValues

export const toFields = ({ photos, ...values }: ListingValues) => ({
  ...values,
  deposit: values.is_deposit ? values.deposit : null,
  photos: photos?.map(({ id }) => id),
})

export const publishingProblems = (type: ListingType, values: ListingValues) =>
  listingProblems(toFields(values), type)

const [text, number] = [z.string(), z.number()]

/** Looser than the contracts, since what is half typed or too long must survive a reload too. */
const STORED: Record<Kind, z.ZodType> = {
  line: text,
  paragraphs: text,
  count: number,
  dollars: number,
  measure: number,
  flag: z.boolean(),
  labels: z.array(text),
  category: number,
  photos: z.array(z.object({ id: text, url: text, srcset: text, placeholder: text })),
  location: z.object({
    suburb: text,
    post_code: text,
    address: text.nullish(),
    coords: z.object({ lat: number, long: number }),
  }),
  days: z.array(wireDay),
  restrictions: z.array(number),
  condition: z.enum(CONDITIONS),
  kit: z.array(z.object({ name: text.nullish(), quantity: number.nullish() })),
}

/** Keeps every field that is sound, so one damaged field does not cost the owner the rest. */
export const storedValues = z.looseObject({}).transform((stored): ListingValues => {
  const sound = FIELD_NAMES.filter((field) => STORED[FIELDS[field].kind].safeParse(stored[field]).success)
  return Object.fromEntries(sound.map((field) => [field, stored[field]]))
})

/** A form that is reset without a field would go on showing its old value, so that field is emptied by name. */
export function replacing(shown: ListingValues, values: ListingValues): ListingValues {
  const filled = FIELD_NAMES.filter((field) => shown[field] !== undefined)
  return { ...Object.fromEntries(filled.map((field) => [field, null])), ...values }
}
