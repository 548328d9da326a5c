import { and, asc, desc, type SQL } from 'drizzle-orm'
import type { SearchFilter, SearchResult } from '@/lib/api/contracts/search'
import type { Page } from '@/lib/api/envelope'
import type { SearchSort } from '@/lib/search/sorts'
import { isPublic, listings } from '@/server/listings/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { distanceKm } from './distance'
import { filterConditions, pointOf } from './filter-conditions'
import { matchText } from './match-text'
import { readResults } from './read-results'

const PAGE_SIZE = 24
const SUGGESTIONS = 8

function orderFor(sort: SearchSort, bestMatch: SQL[], distance: SQL | null): SQL[] {
  const nearest = distance ? [asc(distance)] : []
  const newest = desc(listings.publishedAt)
  const orders: Record<SearchSort, SQL[]> = {
    relevance: [...bestMatch, ...nearest, newest],
    distance: [...nearest, newest],
    price_asc: [asc(listings.price)],
    price_desc: [desc(listings.price)],
    rating: [desc(listings.reviewScore), desc(listings.reviewCount)],
    newest: [newest],
  }
  // Without a last word on ties, a listing could turn up on two pages or on none.
  return [...orders[sort], sort === 'price_asc' ? asc(listings.id) : desc(listings.id)]
}

async function selectionFor({ db, clock }: Runtime, filter: SearchFilter) {
  const filters = filterConditions(filter, clock.now())
  const text = await matchText(db, filter.name ?? '')
  const point = pointOf(filter)
  const distance = point && distanceKm(point)
  return {
    where: and(isPublic, text.condition, filters),
    orderBy: orderFor(filter.sort ?? 'relevance', text.ranking, distance),
    distance,
  }
}

export async function searchListings(
  runtime: Runtime,
  filter: SearchFilter,
  page: number,
): Promise<Page<SearchResult>> {
  const selection = await selectionFor(runtime, filter)
  const [items, total] = await Promise.all([
    readResults(runtime.db, { ...selection, limit: PAGE_SIZE, offset: offsetOf(page, PAGE_SIZE) }),
    runtime.db.$count(listings, selection.where),
  ])
  return pageOf(items, total, page, PAGE_SIZE)
}

/** The best few matches, for a search box. */
export async function suggestListings(runtime: Runtime, text: string): Promise<SearchResult[]> {
  if (text === '') return []
  return readResults(runtime.db, { ...(await selectionFor(runtime, { name: text })), limit: SUGGESTIONS })
}
