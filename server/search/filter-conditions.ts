import { and, eq, gte, inArray, lte, or, sql } from 'drizzle-orm'
import type { SearchFilter } from '@/lib/api/contracts/search'
import { fromWireDay } from '@/lib/calendar/day'
import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { COMMUNITY_FEE_PERCENT } from '@/lib/pricing/line-kinds'
import { isRentableDuring } from '@/server/availability'
import { categories, listings } from '@/server/listings/tables'
import { invalid } from '@/server/platform/http/refusal'

/** `dailyPriceWithFee` in SQL, because renters filter by the price that they are shown. */
const priceWithFee = sql`${listings.price} + ceil(${listings.price} * ${COMMUNITY_FEE_PERCENT} / 100.0)`

export const studioFeatures = sql`(${listings.specialistFeatures} || ${listings.amenities} || ${listings.access})`

export const isInCategories = (ids: number[]) => sql`${listings.categoryId} in (
  select ${categories.id} from ${categories} where ${or(inArray(categories.id, ids), inArray(categories.parentId, ids))}
)`

/** Either date alone asks for that one day. */
function rangeOf({ start_date, end_date }: SearchFilter) {
  const first = start_date ?? end_date
  if (!first) return null

  const range = { start: fromWireDay(first), end: fromWireDay(end_date ?? first) }
  // Whether the pickup is too soon or too late depends on each listing's own today, so the query judges that.
  const problem = rentalDatesProblem(range, { today: range.start, restrictions: [] })
  if (problem) throw invalid('end_date', problem)
  return range
}

/** All that a filter asks for but its words and its radius. */
export function filterConditions(filter: SearchFilter, now: Date) {
  const { type, category_id = [], brand_id = [], price_min, price_max } = filter
  const { capacity_min, features = [] } = filter
  const range = rangeOf(filter)

  return and(
    type && eq(listings.type, type),
    category_id.length > 0 ? isInCategories(category_id) : undefined,
    brand_id.length > 0 ? inArray(listings.brandId, brand_id) : undefined,
    capacity_min ? gte(listings.capacity, capacity_min) : undefined,
    features.length > 0 ? sql`${studioFeatures} @> ${sql.param(features)}::text[]` : undefined,
    price_min === undefined ? undefined : gte(priceWithFee, price_min),
    price_max === undefined ? undefined : lte(priceWithFee, price_max),
    range ? isRentableDuring(range, now) : undefined,
  )
}
