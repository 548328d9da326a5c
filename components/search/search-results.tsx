import { Pagination } from '@/components/ui/pagination'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Page } from '@/lib/api/envelope'
import type { Currency } from '@/lib/money'
import { searchPath, type SearchState } from '@/lib/search/search-address'
import { countOf } from '@/lib/text/count-of'
import { ListingCard } from './listing-card'
import { NoResults } from './no-results'
import { SortLinks } from './sort-links'

const CARDS_ON_FIRST_SCREEN = 4

interface SearchResultsProps {
  state: SearchState
  results: Page<SearchResult>
  currency: Currency
}

export function SearchResults({ state, results: { items, meta }, currency }: SearchResultsProps) {
  if (items.length === 0) return <NoResults state={state} />
  return (
    <div>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
        <div className="flex items-baseline gap-2">
          <h2 className="text-subheading">{countOf(meta.total, 'result')}</h2>
          <p className="text-sm text-muted">Prices include the community fee</p>
        </div>
        <SortLinks state={state} />
      </div>
      <ul className="mt-5 grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-3 lg:gap-x-6">
        {items.map((listing, index) => (
          <li key={listing.id}>
            <ListingCard
              listing={listing}
              currency={currency}
              dates={state.dates}
              priority={index < CARDS_ON_FIRST_SCREEN}
            />
          </li>
        ))}
      </ul>
      <Pagination
        page={meta.current_page}
        pageCount={meta.last_page}
        hrefFor={(page) => searchPath({ ...state, page })}
        className="mt-12"
      />
    </div>
  )
}
