import { sql, type SQLWrapper } from 'drizzle-orm'
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core'
import type { Restriction } from '@/lib/calendar/day-status'
import { CONDITIONS, LISTING_STATUSES, LISTING_TYPES } from '@/lib/listings/listing'
import type { Currency } from '@/lib/pricing/money'
import { memberId } from '@/server/accounts/tables'
import { photos } from '@/server/photos/tables'
import { instant, serialId } from '@/server/platform/database/columns'

export const categories = pgTable('categories', {
  /** The starter categories bring their own ids, all below this one. */
  id: integer('id').primaryKey().generatedByDefaultAsIdentity({ startWith: 1000 }),
  parentId: integer('parent_id').references((): AnyPgColumn => categories.id),
  /** Null suits both kinds of listing. */
  type: text('type', { enum: LISTING_TYPES }),
  slug: text('slug').notNull().unique(),
  title: text('title').notNull(),
  icon: text('icon').notNull(),
  position: integer('position').notNull(),
  /** Rises with each edit, so that one made from an older copy can be told apart. */
  version: integer('version').notNull().default(1),
})

export const brands = pgTable('brands', {
  id: serialId(),
  name: text('name').notNull(),
  foldedName: text('folded_name').notNull().unique(),
})

/** What the text index holds. A migration defines the function, and `server/search/text-query.ts` speaks to it. */
export const searchKeys = ({ searchText, lat, long }: Record<'searchText' | 'lat' | 'long', SQLWrapper>) =>
  sql`search_keys(${searchText}, ${lat}, ${long})`

/** What `<->` orders by, straight from an index. */
export const asPoint = ({ lat, long }: Record<'lat' | 'long', SQLWrapper | number>) =>
  sql`point(${long}, ${lat})`

const count = (name: string) => integer(name).notNull().default(0)
const measure = (name: string) => doublePrecision(name).notNull().default(0)
const words = (name: string) => text(name).notNull().default('')
const labels = (name: string) => text(name).array().notNull().default([])
const flag = (name: string) => boolean(name).notNull().default(false)

/** What a draft lacks is 0, empty or null, and so is what belongs to the other kind of listing. */
export const listings = pgTable(
  'listings',
  {
    id: serialId(),
    ownerId: memberId('owner_id').notNull(),
    type: text('type', { enum: LISTING_TYPES }).notNull(),
    status: text('status', { enum: LISTING_STATUSES }).notNull(),
    slug: text('slug').notNull().unique(),
    /** Rises with each change, so that an edit made from an older copy can be told apart. */
    version: integer('version').notNull().default(1),
    /** Chosen by the caller that created it, so that a repeated request makes no second listing. */
    idempotencyKey: text('idempotency_key'),
    name: text('name').notNull(),
    categoryId: integer('category_id').references(() => categories.id),
    /** Gear's details, or a studio's overview. */
    description: words('description'),
    quantity: count('quantity'),
    restrictions: integer('restrictions').array().$type<Restriction[]>().notNull().default([]),

    currency: text('currency').$type<Currency>().notNull(),
    price: count('price'),
    isDeposit: flag('is_deposit'),
    /** 0 unless `isDeposit`. */
    deposit: count('deposit'),
    chargeEveryDay: flag('charge_every_day'),

    brandId: integer('brand_id').references(() => brands.id),
    model: words('model'),
    condition: text('condition', { enum: CONDITIONS }),
    kit: jsonb('kit').$type<{ name: string; quantity: number }[]>().notNull().default([]),
    replacementValue: count('replacement_value'),

    ceilingHeight: measure('ceiling_height'),
    floorSpace: measure('floor_space'),
    capacity: count('capacity'),
    parking: words('parking'),
    houseRules: words('house_rules'),
    floorPlan: labels('floor_plan'),
    amenities: labels('amenities'),
    specialistFeatures: labels('specialist_features'),
    access: labels('access'),
    suburbOnly: flag('suburb_only'),

    /** Copied from the suburb table, which an operator may replace. `lat` and `long` are the suburb's centre. */
    suburb: words('suburb'),
    state: words('state'),
    postCode: words('post_code'),
    lat: measure('lat'),
    long: measure('long'),
    timeZone: text('time_zone').notNull().default('UTC'),
    /** Kept only for a studio whose owner shows where it is. */
    pin: jsonb('pin').$type<{ lat: number; long: number }>(),
    /** Private until an order is accepted, like `pickupHours`. */
    pickupAddress: words('pickup_address'),
    pickupHours: words('pickup_hours'),

    /** These six are derived by `indexListing`. The texts are search words with a space between each. */
    searchTitle: text('search_title').notNull(),
    searchText: text('search_text').notNull(),
    searchSubject: words('search_subject'),
    searchNames: words('search_names'),
    isAccessory: flag('is_accessory'),
    searchVersion: count('search_version'),

    /** Set while the operator has it taken down, when it is a draft that cannot be published. */
    takedownReason: text('takedown_reason'),
    /** It was public until it was taken down or its owner suspended, and goes back when neither holds. */
    isWithheld: flag('is_withheld'),

    reviewScore: measure('review_score'),
    reviewCount: count('review_count'),

    createdAt: instant('created_at').notNull(),
    updatedAt: instant('updated_at').notNull(),
    /** The first time only, so that publishing again does not make a listing new. */
    publishedAt: instant('published_at'),
  },
  (table) => [
    index().on(table.ownerId, table.id),
    uniqueIndex().on(table.ownerId, table.type, table.idempotencyKey),
    index().on(table.categoryId),
    index('listings_taken_down_index')
      .on(table.id)
      .where(sql`${table.takedownReason} is not null`),
    index().on(table.brandId),
    index().on(table.lat, table.long),
    index('listings_nearest_index').using('gist', asPoint(table)),
    index().on(table.price, table.id),
    index().on(table.publishedAt, table.id),
    index('listings_search_keys_index').using('gin', searchKeys(table)),
    index('listings_search_trigrams_index').using('gin', table.searchText.op('gin_trgm_ops')),
  ],
)

export const isPublic = sql`${listings.status} = 'public'`

/** For rows that mean nothing without their listing, and go when it does. */
export const partOfListing = () =>
  integer('listing_id')
    .notNull()
    .references(() => listings.id, { onDelete: 'cascade' })

export const listingPhotos = pgTable(
  'listing_photos',
  {
    listingId: partOfListing(),
    /** From 0, the cover. */
    position: integer('position').notNull(),
    photoId: uuid('photo_id')
      .notNull()
      .references(() => photos.id),
  },
  (table) => [primaryKey({ columns: [table.listingId, table.position] }), index().on(table.photoId)],
)

/** The addresses that a listing had before it was renamed. */
export const formerSlugs = pgTable(
  'former_slugs',
  { slug: text('slug').primaryKey(), listingId: partOfListing() },
  (table) => [index().on(table.listingId)],
)

/** Words that a public listing has had. Repeats are allowed, so that two saves never wait on each other. */
export const knownWords = pgTable('known_words', { word: text('word').notNull() }, (table) => [
  index().on(table.word),
  index('known_words_trigrams_index').using('gist', table.word.op('gist_trgm_ops')),
])
