import type { SearchFilter } from '@/lib/api/contracts/search'
import { toWireDay, type DayRange } from '@/lib/calendar/day'
import { LISTING_TYPES, type ListingType } from '@/lib/listing/fields'
import { routes } from '@/lib/routes'
import { SEARCH_SORTS, type SearchSort } from './sorts'
import {
  datesParameters,
  readChoice,
  readDates,
  readNumber,
  readText,
  readWholeNumber,
  withParameters,
  type UrlParameters,
} from './url-parameters'

/** Takes in a city and its suburbs. */
export const DEFAULT_RADIUS_KM = 50
const LARGEST_RADIUS_KM = 5000
const MOST_CATEGORIES = 20
const CATEGORY_KEY = /^category_id(\[\d*\])?$/

export interface SearchPlace {
  name: string
  lat: number
  long: number
}

/** Everything that a search's address says. */
export interface SearchState {
  name?: string
  type?: ListingType
  categoryIds?: number[]
  priceMin?: number
  priceMax?: number
  place?: SearchPlace
  radiusKm?: number
  dates?: DayRange
  sort?: SearchSort
  page?: number
}

export function searchPath(state: SearchState = {}) {
  const { place, categoryIds = [], page } = state
  return withParameters(routes.search, {
    name: state.name || undefined,
    type: state.type,
    ...Object.fromEntries(categoryIds.map((id, index) => [`category_id[${index}]`, id])),
    price_min: state.priceMin,
    price_max: state.priceMax,
    place: place?.name,
    lat: place?.lat,
    long: place?.long,
    radius_km: place && state.radiusKm,
    ...datesParameters(state.dates),
    sort: state.sort,
    page: page === 1 ? undefined : page,
  })
}

function readCategoryIds(parameters: UrlParameters) {
  const ids = Object.entries(parameters)
    .flatMap(([key, values]) => (CATEGORY_KEY.test(key) ? values : []))
    .flatMap((value) => readWholeNumber(value, 0) ?? [])
  return ids.length > 0 ? [...new Set(ids)].slice(0, MOST_CATEGORIES) : undefined
}

function readPlace(parameters: UrlParameters): SearchPlace | undefined {
  const lat = readNumber(parameters.lat, -90, 90)
  const long = readNumber(parameters.long, -180, 180)
  if (lat === undefined || long === undefined) return undefined
  return { name: readText(parameters.place) ?? 'the chosen point', lat, long }
}

/** The name of a place that came without coordinates to trust. */
export const placeToLookUp = (parameters: UrlParameters) =>
  readPlace(parameters) && !parameters.look_up ? undefined : readText(parameters.place)

function readPrices(parameters: UrlParameters) {
  const priceMin = readWholeNumber(parameters.price_min, 0)
  const priceMax = readWholeNumber(parameters.price_max, 0)
  const isBackwards = priceMin !== undefined && priceMax !== undefined && priceMin > priceMax
  return isBackwards ? { priceMin: priceMax, priceMax: priceMin } : { priceMin, priceMax }
}

/** Keeps what makes sense and ignores the rest. */
export function parseSearch(parameters: UrlParameters): SearchState {
  const place = readPlace(parameters)
  const sort = readChoice(parameters.sort, SEARCH_SORTS)
  return {
    name: readText(parameters.name),
    type: readChoice(parameters.type, LISTING_TYPES),
    categoryIds: readCategoryIds(parameters),
    ...readPrices(parameters),
    place,
    radiusKm: place && readWholeNumber(parameters.radius_km, 1, LARGEST_RADIUS_KM),
    dates: readDates(parameters),
    sort: sort === 'distance' && !place ? undefined : sort,
    page: readWholeNumber(parameters.page, 1),
  }
}

export function sortOf({ sort, name, place }: SearchState): SearchSort {
  if (sort) return sort
  if (name) return 'relevance'
  return place ? 'distance' : 'newest'
}

export function searchFilterOf(state: SearchState): SearchFilter {
  const { place, dates } = state
  return {
    name: state.name,
    type: state.type,
    category_id: state.categoryIds,
    price_min: state.priceMin,
    price_max: state.priceMax,
    lat: place?.lat,
    long: place?.long,
    radius_km: place && (state.radiusKm ?? DEFAULT_RADIUS_KM),
    start_date: dates && toWireDay(dates.start),
    end_date: dates && toWireDay(dates.end),
    sort: sortOf(state),
  }
}
