import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { FilterChips } from '@/components/search/filter-chips'
import { SearchFilters } from '@/components/search/search-filters'
import { SearchResults } from '@/components/search/search-results'
import { Container } from '@/components/ui/container'
import { FocusCatcher } from '@/components/ui/focus-catcher'
import { Notice } from '@/components/ui/notice'
import { PageHeading } from '@/components/ui/page-heading'
import type { RouteProps } from '@/lib/routes/route-props'
import { searchFilterOf, searchPath } from '@/lib/search/search-address'
import { appliedFilters, searchTitle } from '@/lib/search/search-labels'
import { pageContext } from '@/server/flows/page-context'
import { searchWithFacets } from '@/server/search'
import { readSearch } from './read-search'

export async function generateMetadata({ searchParams }: RouteProps): Promise<Metadata> {
  const { state, categories } = await readSearch(await searchParams)
  const title = searchTitle(state, categories)
  return {
    title,
    description: `${title}. Compare daily prices and see what is free on your dates.`,
    alternates: { canonical: searchPath({ ...state, view: undefined }) },
  }
}

export default async function SearchPage({ searchParams }: RouteProps) {
  const { runtime } = await pageContext()
  const { currency } = runtime.config
  const { state, categories, unknownPlace, obstacle, today } = await readSearch(await searchParams)
  const { results, facets } = await searchWithFacets(runtime, searchFilterOf(state), state.page ?? 1)
  const { current_page, last_page } = results.meta
  if (current_page > last_page) redirect(searchPath({ ...state, page: last_page }))

  return (
    <Container className="grid grid-cols-1 content-start gap-x-10 gap-y-5 pt-6 pb-16 lg:grid-cols-[18rem_minmax(0,1fr)] lg:gap-y-8 lg:pt-10">
      <PageHeading title={searchTitle(state, categories)} className="lg:col-span-2 [&_h1]:line-clamp-2" />
      <div>
        {/* The key refills the fields when a chip or the back button changes the address. */}
        <SearchFilters
          key={searchPath(state)}
          state={state}
          categories={categories}
          facets={facets}
          today={today}
          currency={currency}
        />
      </div>
      <FocusCatcher change={searchPath(state)} className="space-y-4">
        {unknownPlace && (
          <Notice tone="warning">
            We could not find “{unknownPlace}”, so this search covers all of Australia.
          </Notice>
        )}
        {obstacle && <Notice tone="warning">{obstacle}, so this search is for any dates.</Notice>}
        <FilterChips filters={appliedFilters(state, categories, currency, facets.brands)} />
        <SearchResults state={state} results={results} currency={currency} />
      </FocusCatcher>
    </Container>
  )
}
