import { formatDayRange } from '@/lib/calendar/format-day'
import type { ListingType } from '@/lib/listings/listing'
import { formatDollars, type Currency } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { DEFAULT_RADIUS_KM, searchPath, type SearchState } from './search-address'

export const TYPE_LABELS: Record<ListingType, string> = { equipment: 'Gear', location: 'Studios' }

interface CategoryBranch {
  id: number
  title: string
  children?: readonly CategoryBranch[]
}

export interface AppliedFilter {
  label: string
  pathWithout: string
}

const titleOf = (categories: readonly CategoryBranch[], id?: number) =>
  categories
    .flatMap((category) => [category, ...(category.children ?? [])])
    .find((category) => category.id === id)?.title

/** A different search has different pages, so it starts from the first. */
const pathWith = (state: SearchState, change: SearchState) =>
  searchPath({ ...state, ...change, page: undefined })

const withoutPlace = ({ sort }: SearchState): SearchState => ({
  place: undefined,
  sort: sort === 'distance' ? undefined : sort,
})

export function searchTitle(
  { name, type, categoryIds = [], place }: SearchState,
  categories: readonly CategoryBranch[],
) {
  const category = categoryIds.length === 1 ? titleOf(categories, categoryIds[0]) : undefined
  const subject = name ? `“${name}”` : (category ?? (type ? TYPE_LABELS[type] : 'Gear and studios'))
  return `${subject} for rent${place ? ` near ${place.name}` : ''}`
}

export function appliedFilters(
  state: SearchState,
  categories: readonly CategoryBranch[],
  currency: Currency,
  brands: readonly { id: number; name: string }[] = [],
) {
  const {
    name,
    type,
    categoryIds = [],
    brandIds = [],
    capacityMin,
    features = [],
    place,
    radiusKm = DEFAULT_RADIUS_KM,
    priceMin,
    priceMax,
    dates,
  } = state
  const filters: AppliedFilter[] = []
  const add = (label: string, removal: SearchState) =>
    filters.push({ label, pathWithout: pathWith(state, removal) })

  if (name) add(`“${name}”`, { name: undefined })
  if (type) add(TYPE_LABELS[type], { type: undefined })
  for (const id of categoryIds) {
    add(titleOf(categories, id) ?? 'Unknown category', {
      categoryIds: categoryIds.filter((other) => other !== id),
    })
  }
  for (const id of brandIds) {
    add(brands.find((brand) => brand.id === id)?.name ?? 'Unknown brand', {
      brandIds: brandIds.filter((other) => other !== id),
    })
  }
  if (capacityMin) add(`${capacityMin} or more people`, { capacityMin: undefined })
  for (const feature of features) add(feature, { features: features.filter((other) => other !== feature) })
  if (place) add(`Within ${radiusKm} km of ${place.name}`, withoutPlace(state))
  if (priceMin !== undefined) add(`From ${formatDollars(priceMin, currency)}`, { priceMin: undefined })
  if (priceMax !== undefined) add(`Up to ${formatDollars(priceMax, currency)}`, { priceMax: undefined })
  if (dates) add(formatDayRange(dates), { dates: undefined })
  return filters
}

/** What to try when nothing matches, each loosening one thing. Empty when the search had no limits. */
export function widerSearches(state: SearchState) {
  const wider: { label: string; path: string }[] = []
  const offer = (label: string, change: SearchState) => wider.push({ label, path: pathWith(state, change) })

  if (state.place) offer('Search all of Australia', withoutPlace(state))
  if (state.dates) offer('Try any dates', { dates: undefined })
  if ((state.priceMin ?? state.priceMax) !== undefined)
    offer('Try any price', { priceMin: undefined, priceMax: undefined })
  if (state.brandIds) offer('Try every brand', { brandIds: undefined })
  if (state.capacityMin ?? state.features)
    offer('Try any size and features', { capacityMin: undefined, features: undefined })
  if (state.type || state.categoryIds)
    offer('Try every category', { type: undefined, categoryIds: undefined })
  if (state.name) wider.push({ label: 'Browse everything', path: routes.search })
  return wider
}
