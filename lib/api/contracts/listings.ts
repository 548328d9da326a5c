import { z } from 'zod'
import { CONDITIONS, LISTING_STATUSES, LISTING_TYPES } from '@/lib/listings/fields'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import {
  id,
  idInPath,
  line,
  location,
  countInQuery,
  paragraphs,
  reviewScore,
  wholeNumber,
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
const longText = paragraphs(LIMITS.detailsLength)
const labels = z.array(shortText).max(LIMITS.listItems)
const measure = z.number().min(0).max(LIMITS.number)

/** A draft may lack anything but its title. What publishing needs is in `lib/listings/validation`. */
const sharedFields = {
  name: shortText.nullish(),
  category_id: id.nullish(),
  price: wholeNumber.nullish().describe('Whole dollars a day'),
  is_deposit: z.boolean().nullish(),
  deposit: wholeNumber.nullish(),
  photos: z.array(z.uuid()).max(LIMITS.photosPerListing).nullish().describe('Ids of uploads, cover first'),
  location: location.nullish(),
  pickup_address: line(LIMITS.addressLength).nullish().describe('Private until an order is accepted'),
  pickup_hours: line(LIMITS.addressLength).nullish().describe('Private until an order is accepted'),
  blocked_days: z.array(wireDay).max(LIMITS.blockedDays).nullish(),
  restrictions: restrictions.nullish(),
}

const equipmentFields = z.object({
  ...sharedFields,
  brand: shortText.nullish(),
  model: shortText.nullish(),
  quantity: wholeNumber.nullish(),
  condition: condition.nullish(),
  kit: z
    .array(z.object({ name: shortText.nullish(), quantity: wholeNumber.nullish() }))
    .max(LIMITS.listItems)
    .nullish(),
  details: longText.nullish(),
  replacement_value: wholeNumber.nullish(),
})

const studioFields = z.object({
  ...sharedFields,
  height: measure.nullish().describe('Ceiling height in metres'),
  floor_space: measure.nullish().describe('Square metres'),
  space: wholeNumber.nullish().describe('Number of people'),
  overview: longText.nullish(),
  parking: longText.nullish(),
  house_rules: longText.nullish(),
  floor_plan: labels.nullish(),
  amenties: labels.nullish(),
  specialist: labels.nullish(),
  access: labels.nullish(),
  suburb_only: z.boolean().nullish(),
  charge_every_day: z.boolean().nullish(),
})

const creation = {
  idempotency_key: shortText.nullish().describe('A repeat with the same key makes no second listing'),
}

const revision = z.object({
  id,
  version: id.optional().describe('The version that was edited. The answer is 409 if there is a newer one'),
  status: listingStatus.optional().describe('Unchanged unless given'),
})

const publicBase = z.object({
  id,
  slug: z.string(),
  name: z.string(),
  category: subcategory,
  parent_category: subcategory.nullable(),
  price: z.int().describe("The owner's daily price, before the community fee"),
  is_deposit: z.boolean(),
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
})

const publicListing = z.discriminatedUnion('type', [
  publicBase.extend({
    type: z.literal('equipment'),
    brand: z.string(),
    model: z.string(),
    condition: condition.nullable().describe('Null only in the preview of an unfinished draft'),
    kit: z.array(z.object({ name: z.string(), quantity: z.int() })),
    details: z.string(),
    replacement_value: z.int(),
  }),
  publicBase.extend({
    type: z.literal('location'),
    height: z.number(),
    floor_space: z.number(),
    space: z.int(),
    overview: z.string(),
    parking: z.string(),
    house_rules: z.string(),
    floor_plan: labels,
    amenties: labels,
    specialist: labels,
    access: labels,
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
  start_date: wireDay,
  end_date: wireDay,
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
const listingId = z.object({ id: idInPath })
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
    params: listingId,
    data: editableListing,
  },
  'DELETE /api/settings/listings/{id}': {
    summary: 'Delete a listing that has no open order',
    access: 'member',
    params: listingId,
  },
  'POST /api/settings/listings/{id}/duplicate': {
    summary: 'Copy a listing into a new draft',
    access: 'member',
    params: listingId,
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
