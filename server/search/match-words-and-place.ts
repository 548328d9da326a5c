import { and, sql } from 'drizzle-orm'
import type { SearchFilter } from '@/lib/api/contracts/search'
import { listings } from '@/server/listings/tables'
import { boxAround, isInCircle, isWithin } from './distance'
import type { Term } from './search-terms'
import { hasEveryTerm, squaresOf } from './text-query'

export const pointOf = ({ lat, long }: SearchFilter) =>
  lat === undefined || long === undefined ? null : { lat, long }

function circleOf(filter: SearchFilter) {
  const point = pointOf(filter)
  return point && filter.radius_km ? { ...point, radiusKm: filter.radius_km } : undefined
}

function matchWords(text: string | undefined, terms: Term[]) {
  if (!text) return undefined
  // Signs or emoji alone make no words, yet a title can hold them.
  return terms.length === 0 ? sql`strpos(${listings.name}, ${text}) > 0` : hasEveryTerm(terms)
}

/** The two are asked together because one look-up in the text index can answer both. */
export function matchWordsAndPlace(filter: SearchFilter, terms: Term[]) {
  const circle = circleOf(filter)
  const squares = circle && terms.length > 0 && squaresOf(boxAround(circle))
  if (squares) return and(hasEveryTerm(terms, squares), isInCircle(circle))
  return and(matchWords(filter.name, terms), circle && isWithin(circle))
}
