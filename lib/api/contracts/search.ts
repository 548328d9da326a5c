import { z } from 'zod'
import { SEARCH_SORTS } from '@/lib/search/sorts'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { countInQuery, id, latitude, line, longitude, reviewScore, wholeNumber, wireDay } from '../fields'
import { category, listingType } from './listings'
import { photo } from './photos'

const LONGEST_SEARCH = 200
const MOST_IDS = 100

const suburbCentre = z.object({ lat: latitude, long: longitude }).describe("The suburb's centre")

const searchResult = z.object({
  id,
  slug: z.string(),
  type: listingType,
  name: z.string(),
  photos: z.array(photo).describe('The cover'),
  brand_id: id.nullable(),
  brand_name: z.string().nullable(),
  category_id: id,
  category_name: z.string(),
  category_svg_url: z.string(),
  price: z.int().describe("The owner's daily price, before the community fee"),
  deposit: z.int(),
  charge_every_day: z.boolean(),
  suburb: z.string(),
  state: z.string(),
  coords: suburbCentre,
  ...reviewScore,
  distance_km: z.number().nullable().describe("To the suburb's centre, when the search gave a point"),
})

const searchFilter = z.object({
  name: line(LONGEST_SEARCH).optional(),
  type: listingType.optional(),
  category_id: z.array(id).max(MOST_IDS).optional().describe('A parent includes its children'),
  brand_id: z.array(id).max(MOST_IDS).optional(),
  capacity_min: wholeNumber.optional().describe('Studios that hold at least this many people'),
  features: z
    .array(line(LIMITS.titleLength))
    .max(MOST_IDS)
    .optional()
    .describe('Studios that have all of these'),
  price_min: wholeNumber.optional().describe('A day, as renters see it: with the community fee'),
  price_max: wholeNumber.optional(),
  lat: latitude.optional(),
  long: longitude.optional(),
  radius_km: z.number().positive().max(20_000).optional(),
  start_date: wireDay.optional(),
  end_date: wireDay.optional(),
  sort: z.enum(SEARCH_SORTS).optional(),
})

const popularListing = searchResult.pick({ id: true, type: true, slug: true, name: true })
const popularCategory = category.pick({ id: true, slug: true, title: true })
const popularSuburb = z.object({
  address: z.string().describe('The suburb and its postcode'),
  suburb: z.string(),
  postcode: z.string(),
  coords: suburbCentre,
})

export type PopularListing = z.output<typeof popularListing>
export type PopularCategory = z.output<typeof popularCategory>
export type PopularSuburb = z.output<typeof popularSuburb>
export type SearchResult = z.output<typeof searchResult>
export type SearchFilter = z.output<typeof searchFilter>

export const searchContracts = {
  'GET /api/products/search': {
    summary: 'The best few listings for some words',
    access: 'public',
    query: z.object({ search: line(LONGEST_SEARCH).default('') }),
    data: z.object({ data: z.array(searchResult) }),
  },
  'POST /api/products/filter': {
    summary: 'Search listings',
    access: 'public',
    query: z.object({ page: countInQuery }),
    body: searchFilter,
    paged: searchResult,
  },
  'POST /api/categories/{parentSlug}': {
    summary: 'A category and those under it. `equipment` and `location` give the whole tree of that kind',
    access: 'public',
    params: z.object({ parentSlug: z.string().max(LONGEST_SEARCH) }),
    query: z.object({
      withListings: z.enum(['0', '1']).default('0').describe('1 leaves out children with no public listing'),
    }),
    data: z.union([category, category.extend({ id: z.null(), children: z.array(category) })]),
  },
  'GET /api/popular/products': {
    summary: 'The most rented listings, then the newest',
    access: 'public',
    data: z.array(popularListing),
  },
  'GET /api/popular/categories': {
    summary: 'The most rented categories, then the most listed',
    access: 'public',
    data: z.array(popularCategory),
  },
  'GET /api/popular/locations': {
    summary: 'The suburbs where studios are most rented, then most listed',
    access: 'public',
    data: z.array(popularSuburb),
  },
} satisfies ContractTable
