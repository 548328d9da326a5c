import { and, asc, desc, type SQL } from 'drizzle-orm'
import type { SearchFilter, SearchResult } from '@/lib/api/contracts/search'
import type { Page } from '@/lib/api/envelope'
import { searchFilterOf } from '@/lib/search/search-address'
import type { SearchSort } from '@/lib/search/sorts'
import { isPublic, listings } from '@/server/listings/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { countFacets } from './count-facets'
import { distanceKm } from './distance'
import { filterConditions, pointOf } from './filter-conditions'
import { matchText } from './match-text'
import { readResults } from './read-results'
import { understandPhrase } from './understand-phrase'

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

async function selectionFor({ db, clock }: Runtime, filter: SearchFilter, { isUnfinished = false } = {}) {
  const filters = filterConditions(filter, clock.now())
  const text = await matchText(db, filter.name ?? '', { isUnfinished })
  const point = pointOf(filter)
  const distance = point && distanceKm(point)
  return {
    matchesWords: text.condition,
    where: and(isPublic, text.condition, filters),
    orderBy: orderFor(filter.sort ?? 'relevance', text.ranking, distance),
    distance,
  }
}

async function readPage({ db }: Runtime, selection: Awaited<ReturnType<typeof selectionFor>>, page: number) {
  const [items, total] = await Promise.all([
    readResults(db, { ...selection, limit: PAGE_SIZE, offset: offsetOf(page, PAGE_SIZE) }),
    db.$count(listings, selection.where),
  ])
  return pageOf(items, total, page, PAGE_SIZE)
}

export async function searchListings(
  runtime: Runtime,
  filter: SearchFilter,
  page: number,
): Promise<Page<SearchResult>> {
  return readPage(runtime, await selectionFor(runtime, filter), page)
}

export async function searchWithFacets(runtime: Runtime, filter: SearchFilter, page: number) {
  const selection = await selectionFor(runtime, filter)
  const [results, facets] = await Promise.all([
    readPage(runtime, selection, page),
    countFacets(runtime.db, filter, { matchesWords: selection.matchesWords, now: runtime.clock.now() }),
  ])
  return { results, facets }
}

/** The best few matches, for a search box. */
export async function suggestListings(runtime: Runtime, text: string): Promise<SearchResult[]> {
  if (text === '') return []
  const phrase = await understandPhrase(runtime, text)
  const selection = await selectionFor(runtime, searchFilterOf(phrase), {
    isUnfinished: phrase.name === text,
  })
  return readResults(runtime.db, { ...selection, limit: SUGGESTIONS })
}
