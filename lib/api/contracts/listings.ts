import { z } from 'zod'
import {
  byName,
  declarationOf,
  FIELDS,
  isPublicPlain,
  NAMES_BY_TYPE,
  type FieldName,
  type PlainName,
  type ValueOf,
} from '@/lib/listings/declarations'
import {
  longestOf,
  type Kind,
  type KindValues,
  type PlainKind,
} from '@/lib/listings/declarations/declaration'
import { CONDITIONS, LISTING_STATUSES, LISTING_TYPES } from '@/lib/listings/listing'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import {
  countInQuery,
  id,
  idParams,
  line,
  location,
  paragraphs,
  reviewScore,
  wholeNumber,
  wireDates,
  wireDay,
} from '../fields'
import { publicMember } from './accounts'
import { photo } from './photos'

const MOST_LISTINGS_AT_ONCE = 100

export const listingType = z.enum(LISTING_TYPES)
const listingStatus = z.enum(LISTING_STATUSES)
const condition = z.enum(CONDITIONS)
export const restrictions = z
  .array(z.literal([1, 2]))
  .max(2)
  .describe('1: no same-day pickup. 2: no pickup or return on a weekend')

const subcategory = z.object({ id, slug: z.string(), title: z.string(), icon: z.string() })
export const category = subcategory.extend({
  children: z.array(subcategory.extend({ children: z.array(subcategory) })),
})

const shortText = line(LIMITS.titleLength)
const labelsOf = (longest: number) => z.array(line(longest)).max(LIMITS.listItems)

const SENT: { [Of in Kind]: (longest: number) => z.ZodType<KindValues[Of]> } = {
  line,
  paragraphs,
  count: () => wholeNumber,
  dollars: () => wholeNumber,
  measure: () => z.number().min(0).max(LIMITS.number),
  flag: () => z.boolean(),
  labels: labelsOf,
  category: () => id,
  photos: () => z.array(z.uuid()).max(LIMITS.photosPerListing),
  location: () => location,
  days: () => z.array(wireDay).max(LIMITS.blockedDays),
  restrictions: () => restrictions,
  condition: () => condition,
  kit: () =>
    z.array(z.object({ name: shortText.nullish(), quantity: wholeNumber.nullish() })).max(LIMITS.listItems),
}

const SHOWN: { [Of in PlainKind]: (longest: number) => z.ZodType<KindValues[Of]> } = {
  line: () => z.string(),
  paragraphs: () => z.string(),
  count: () => z.int(),
  dollars: () => z.int(),
  measure: () => z.number(),
  flag: () => z.boolean(),
  labels: labelsOf,
}

type SchemaOf<Name extends FieldName> = z.ZodType<ValueOf<Name>, ValueOf<Name>>

/** A draft may lack anything but its title. What publishing needs is in `lib/listings/validation`. */
const sentShape = <Names extends FieldName>(names: Names[]) =>
  byName(names, (name): z.ZodType => {
    const field = declarationOf(name)
    const schema = SENT[field.kind](longestOf(field)).nullish()
    return field.about ? schema.describe(field.about) : schema
  }) as { [Name in Names]: z.ZodOptional<z.ZodNullable<SchemaOf<Name>>> }

const shownShape = <Names extends PlainName>(names: Names[]) =>
  byName(names, (name: PlainName) => SHOWN[FIELDS[name].kind](longestOf(FIELDS[name]))) as {
    [Name in Names]: SchemaOf<Name>
  }

const equipmentFields = z.object(sentShape(NAMES_BY_TYPE.equipment))
const studioFields = z.object(sentShape(NAMES_BY_TYPE.location))

const creation = {
  idempotency_key: shortText.nullish().describe('A repeat with the same key makes no second listing'),
}

const revision = z.object({
  id,
  version: id.optional().describe('The version that was edited. The answer is 409 if there is a newer one'),
  status: listingStatus.optional().describe('Unchanged unless given'),
})

const publicBase = {
  id,
  slug: z.string(),
  category: subcategory,
  parent_category: subcategory.nullable(),
  price: z.int().describe("The owner's daily price, before the community fee"),
  deposit: z.int().describe('0 without a deposit'),
  quantity: z.int(),
  photos: z.array(photo),
  location,
  time_zone: z.string(),
  restrictions,
  charge_every_day: z.boolean(),
  ...reviewScore,
  owner: publicMember,
  student_discount: z.int().describe("The owner's percent off for students; 0 when none"),
}

const publicListing = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('equipment'),
    ...shownShape(NAMES_BY_TYPE.equipment.filter(isPublicPlain)),
    ...publicBase,
    condition: condition.nullable().describe('Null only in the preview of an unfinished draft'),
    kit: z.array(z.object({ name: z.string(), quantity: z.int() })),
  }),
  z.object({
    type: z.literal('location'),
    ...shownShape(NAMES_BY_TYPE.location.filter(isPublicPlain)),
    ...publicBase,
  }),
])

const ownListing = z.object({
  id,
  slug: z.string(),
  type: listingType,
  status: listingStatus,
  name: z.string(),
  price: z.int().nullable(),
  photo: photo.nullable(),
  suburb: z.string().nullable(),
  problems: z.array(z.string()).describe('What stands between a draft and publishing'),
  takedown_reason: z.string().optional().describe('Present while the operator has it taken down'),
})

const clash = z.object({
  order_id: z.uuid(),
  listing_id: id,
  listing_name: z.string(),
  ...wireDates,
  reason: z.enum(['blocked', 'quantity']),
})
const clashes = z.array(clash).describe('Open orders that meet a blocked day or too few units. They stand')

const editableListing = z.object({
  id,
  slug: z.string(),
  type: listingType,
  status: listingStatus,
  version: z.int(),
  today: wireDay.describe("In the listing's time zone"),
  fields: z.object({ ...equipmentFields.shape, ...studioFields.shape, photos: z.array(photo) }),
  clashes,
})

const ownListingsQuery = z.object({
  page: countInQuery,
  search: shortText.optional(),
  status: listingStatus.optional(),
})

const availability = z.object({
  today: wireDay.describe("In the listing's time zone"),
  unavailable_days: z.array(wireDay).describe('Blocked, or without that many units free'),
})

export type Category = z.output<typeof category>
export type PublicListing = z.output<typeof publicListing>
export type OwnListing = z.output<typeof ownListing>
export type OwnListingsQuery = z.output<typeof ownListingsQuery>
export type EditableListing = z.output<typeof editableListing>
export type Revision = z.output<typeof revision>
export type Clash = z.output<typeof clash>
export type Availability = z.output<typeof availability>

export const listingKey = z.object({ key: z.string().max(200).describe("The listing's id or slug") })
const listingIds = z.object({ ids: z.array(id).min(1).max(MOST_LISTINGS_AT_ONCE) })

export const listingContracts = {
  'GET /api/categories-equipment': {
    summary: 'The gear categories',
    access: 'public',
    data: z.array(category),
  },
  'GET /api/category-location-space': {
    summary: 'The studio categories',
    access: 'public',
    data: z.array(category),
  },
  'POST /api/settings/listing/equipment/create': {
    summary: 'Save gear as a draft listing',
    access: 'member',
    body: equipmentFields.extend(creation),
    data: z.object({ listing_id: id }),
  },
  'POST /api/settings/listing/studio/create': {
    summary: 'Save a studio as a draft listing',
    access: 'member',
    body: studioFields.extend(creation),
    data: z.object({ 'listing-id': id }),
  },
  'POST /api/settings/listing/equipment/update': {
    summary: 'Replace a gear listing: a field that is left out is cleared',
    access: 'member',
    body: equipmentFields.extend(revision.shape),
    data: editableListing,
  },
  'POST /api/settings/listing/studio/update': {
    summary: 'Replace a studio listing: a field that is left out is cleared',
    access: 'member',
    body: studioFields.extend(revision.shape),
    data: editableListing,
  },
  'GET /api/settings/listing/today': {
    summary: "Today's date in a suburb, the first day that a listing there can block",
    access: 'member',
    query: location.pick({ suburb: true, post_code: true }),
    data: z.object({ today: wireDay }),
  },
  'POST /api/settings/listings/public': {
    summary: 'Publish listings',
    access: 'member',
    body: listingIds,
    data: z.object({ errors: z.record(z.string(), z.array(z.string())).describe('By listing id') }),
  },
  'GET /api/settings/listings': {
    summary: "The caller's listings, newest first",
    access: 'member',
    query: ownListingsQuery,
    paged: ownListing,
  },
  'POST /api/settings/listings/draft': {
    summary: 'Unpublish listings',
    access: 'member',
    body: listingIds,
  },
  'POST /api/settings/listings/blocked-days': {
    summary: 'Block more days on listings',
    access: 'member',
    body: listingIds.extend({ days: z.array(wireDay).min(1).max(LIMITS.blockedDays) }),
    data: z.object({ clashes }),
  },
  'GET /api/settings/listings/{id}': {
    summary: "One of the caller's listings, private fields included",
    access: 'member',
    params: idParams,
    data: editableListing,
  },
  'DELETE /api/settings/listings/{id}': {
    summary: 'Delete a listing that has no open order',
    access: 'member',
    params: idParams,
  },
  'POST /api/settings/listings/{id}/duplicate': {
    summary: 'Copy a listing into a new draft',
    access: 'member',
    params: idParams,
    data: z.object({ listing_id: id }),
  },
  'GET /api/products/{key}': {
    summary: 'A public listing. A slug that it had before answers 308',
    access: 'public',
    params: listingKey,
    data: publicListing,
  },
  'GET /api/products/{key}/availability': {
    summary: 'The days on which a listing cannot be rented',
    access: 'public',
    params: listingKey,
    query: z.object({ quantity: countInQuery }),
    data: availability,
  },
} satisfies ContractTable
