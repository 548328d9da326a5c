import clsx from 'clsx'
import { ListingGrid } from '@/components/listings/card/listing-grid'
import { ButtonLink } from '@/components/ui/button-link'
import { Pagination } from '@/components/ui/pagination'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Page } from '@/lib/api/envelope'
import type { Currency } from '@/lib/pricing/money'
import { searchPath, type SearchState } from '@/lib/search/search-address'
import { countOf } from '@/lib/text/count-of'
import { NoResults } from './no-results'
import { ResultsMap } from './results-map'
import { SortLinks } from './sort-links'

// On a phone.
const CARDS_IN_FIRST_ROW = 2

interface SearchResultsProps {
  state: SearchState
  results: Page<SearchResult>
  currency: Currency
}

export function SearchResults({ state, results: { items, meta }, currency }: SearchResultsProps) {
  if (items.length === 0) return <NoResults state={state} />
  const showsMap = state.view === 'map'

  return (
    <div>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="flex items-baseline gap-2">
          <h2 className="text-subheading">{countOf(meta.total, 'result')}</h2>
          <p className="text-sm text-muted">Prices include the community fee</p>
        </div>
        <div className="flex max-w-full items-center gap-4">
          <SortLinks state={state} />
          <ButtonLink
            href={searchPath({ ...state, view: showsMap ? undefined : 'map' })}
            scroll={false}
            variant="secondary"
            size="sm"
            icon={showsMap ? 'grid-view' : 'location-01'}
            className="shrink-0 noscript:hidden"
          >
            {showsMap ? 'Hide map' : 'Show map'}
          </ButtonLink>
        </div>
      </div>
      <div className={clsx('mt-5 grid grid-cols-1 items-start gap-6', showsMap && 'xl:grid-cols-2')}>
        {/* The key opens the map afresh over each new set of results. */}
        {showsMap && (
          <ResultsMap key={searchPath(state)} listings={items} dates={state.dates} currency={currency} />
        )}
        <ListingGrid
          listings={items}
          currency={currency}
          dates={state.dates}
          priorityCount={CARDS_IN_FIRST_ROW}
          columns={clsx('md:grid-cols-3', showsMap && 'xl:grid-cols-2')}
        />
      </div>
      <Pagination meta={meta} hrefFor={(page) => searchPath({ ...state, page })} className="mt-12" />
    </div>
  )
}
