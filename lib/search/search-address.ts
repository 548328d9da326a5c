import type { SearchFilter } from '@/lib/api/contracts/search'
import { toWireDay, type DayRange } from '@/lib/calendar/day'
import { LISTING_TYPES, type ListingType } from '@/lib/listings/listing'
import { routes } from '@/lib/routes/routes'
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
const MOST_CHOICES = 20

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
  brandIds?: number[]
  capacityMin?: number
  features?: string[]
  priceMin?: number
  priceMax?: number
  place?: SearchPlace
  radiusKm?: number
  dates?: DayRange
  sort?: SearchSort
  view?: 'map'
  page?: number
}

const listParameters = (name: string, values: (string | number)[] = []) =>
  Object.fromEntries(values.map((value, index) => [`${name}[${index}]`, value]))

export function searchPath(state: SearchState = {}) {
  const { place, page } = state
  return withParameters(routes.search, {
    name: state.name || undefined,
    type: state.type,
    ...listParameters('category_id', state.categoryIds),
    ...listParameters('brand_id', state.brandIds),
    capacity_min: state.capacityMin,
    ...listParameters('features', state.features),
    price_min: state.priceMin,
    price_max: state.priceMax,
    place: place?.name,
    lat: place?.lat,
    long: place?.long,
    radius_km: place && state.radiusKm,
    ...datesParameters(state.dates),
    sort: state.sort,
    view: state.view,
    page: page === 1 ? undefined : page,
  })
}

/** Takes `name[0]`, `name[]` and a repeated `name` alike. */
function readList<Value>(
  parameters: UrlParameters,
  name: string,
  read: (text?: string) => Value | undefined,
) {
  const values = Object.entries(parameters)
    .flatMap(([key, texts]) => (key.replace(/\[\d*\]$/, '') === name ? texts : []))
    .map((text) => read(text))
    .filter((value) => value !== undefined)
  return values.length > 0 ? [...new Set(values)].slice(0, MOST_CHOICES) : undefined
}

const readId = (text?: string) => readWholeNumber(text, 0)

/** Choosing one kind of listing lets go of the other kind's filters, which nothing could then meet. */
function readTypeFilters(parameters: UrlParameters): SearchState {
  const type = readChoice(parameters.type, LISTING_TYPES)
  const ofGear = { brandIds: readList(parameters, 'brand_id', readId) }
  const ofStudios = {
    capacityMin: readWholeNumber(parameters.capacity_min, 1),
    features: readList(parameters, 'features', readText),
  }
  return { type, ...(type !== 'location' && ofGear), ...(type !== 'equipment' && ofStudios) }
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
    ...readTypeFilters(parameters),
    categoryIds: readList(parameters, 'category_id', readId),
    ...readPrices(parameters),
    place,
    radiusKm: place && readWholeNumber(parameters.radius_km, 1, LARGEST_RADIUS_KM),
    dates: readDates(parameters),
    sort: sort === 'distance' && !place ? undefined : sort,
    view: readChoice(parameters.view, ['map'] as const),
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
    brand_id: state.brandIds,
    capacity_min: state.capacityMin,
    features: state.features,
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
