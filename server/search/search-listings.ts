import { and, asc, desc, eq, sql, type SQL } from 'drizzle-orm'
import type { SearchFilter, SearchResult } from '@/lib/api/contracts/search'
import type { Page } from '@/lib/api/envelope'
import type { ListingType } from '@/lib/listings/listing'
import { searchFilterOf } from '@/lib/search/search-address'
import type { SearchSort } from '@/lib/search/sorts'
import { isPublic, listings } from '@/server/listings/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { bestMatchFirst } from './best-match-first'
import { countFacets } from './count-facets'
import { distanceKm } from './distance'
import { filterConditions } from './filter-conditions'
import { forgiveTypos } from './forgive-typos'
import { matchWordsAndPlace, pointOf } from './match-words-and-place'
import { findListings, presentResults, readResults } from './read-results'
import { searchTerms, type Term } from './search-terms'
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

interface Window {
  limit: number
  offset?: number
  /** The last word may still be being typed. */
  isUnfinished?: boolean
}

async function findByTerms({ db, clock }: Runtime, filter: SearchFilter, terms: Term[], window: Window) {
  const matches = matchWordsAndPlace(filter, terms)
  const point = pointOf(filter)
  const distance = point && distanceKm(point)
  const where = and(isPublic, matches, filterConditions(filter, clock.now()))
  const orderBy = orderFor(filter.sort ?? 'relevance', bestMatchFirst(terms), distance)

  // Ranking by words or distance visits every match, so it counts them too. Any other order stops at the page.
  const counting = matches || distance ? sql<number>`(count(*) over ())::int` : undefined
  const found = await findListings(db, { where, orderBy, distance, ...window }, counting)
  const isNone = found.length === 0 && !window.offset
  const total = isNone ? 0 : (found[0]?.total ?? (await db.$count(listings, where)))
  return { found, total, matches }
}

/** A match proves that every word is known, so typos are looked for only when there is none. */
async function find(runtime: Runtime, filter: SearchFilter, window: Window) {
  const terms = searchTerms(filter.name ?? '', window)
  const asTyped = await findByTerms(runtime, filter, terms, window)
  const mended = asTyped.total === 0 && (await forgiveTypos(runtime.db, terms))
  const { found, ...match } = mended ? await findByTerms(runtime, filter, mended, window) : asTyped
  return { items: await presentResults(runtime.db, found), ...match }
}

async function findPage(runtime: Runtime, filter: SearchFilter, page: number) {
  const window = { limit: PAGE_SIZE, offset: offsetOf(page, PAGE_SIZE) }
  const { items, total, matches } = await find(runtime, filter, window)
  return { results: pageOf(items, total, page, PAGE_SIZE), matches }
}

export async function searchListings(
  runtime: Runtime,
  filter: SearchFilter,
  page: number,
): Promise<Page<SearchResult>> {
  return (await findPage(runtime, filter, page)).results
}

export async function searchWithFacets(runtime: Runtime, filter: SearchFilter, page: number) {
  const { results, matches } = await findPage(runtime, filter, page)
  return {
    results,
    facets: await countFacets(runtime.db, filter, { matches, now: runtime.clock.now() }),
  }
}

/** The best few matches, for a search box. */
export async function suggestListings(runtime: Runtime, text: string): Promise<SearchResult[]> {
  if (text === '') return []
  const phrase = await understandPhrase(runtime, text)
  const window = { limit: SUGGESTIONS, isUnfinished: phrase.name === text }
  return (await find(runtime, searchFilterOf(phrase), window)).items
}

export const newestListings = ({ db }: Runtime, type: ListingType, limit: number) =>
  readResults(db, {
    where: and(isPublic, eq(listings.type, type)),
    orderBy: orderFor('newest', [], null),
    limit,
  })
