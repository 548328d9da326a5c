import { z } from 'zod'
import { SEARCH_SORTS } from '@/lib/search/sorts'
import type { ContractTable } from '../contract'
import { countInQuery, id, latitude, line, longitude, reviewScore, wholeNumber, wireDay } from '../fields'
import { listingType } from './listings'
import { photo } from './photos'

const LONGEST_SEARCH = 200
const MOST_IDS = 100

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
  ...reviewScore,
  distance_km: z.number().nullable().describe("To the suburb's centre, when the search gave a point"),
})

const searchFilter = z.object({
  name: line(LONGEST_SEARCH).optional(),
  type: listingType.optional(),
  category_id: z.array(id).max(MOST_IDS).optional().describe('A parent includes its children'),
  brand_id: z.array(id).max(MOST_IDS).optional(),
  price_min: wholeNumber.optional().describe('A day, as renters see it: with the community fee'),
  price_max: wholeNumber.optional(),
  lat: latitude.optional(),
  long: longitude.optional(),
  radius_km: z.number().positive().max(20_000).optional(),
  start_date: wireDay.optional(),
  end_date: wireDay.optional(),
  sort: z.enum(SEARCH_SORTS).optional(),
})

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
} satisfies ContractTable
