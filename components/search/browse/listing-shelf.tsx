import { ListingGrid } from '@/components/listings/card/listing-grid'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Page } from '@/lib/api/envelope'
import type { Currency } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { searchPath, type SearchState } from '@/lib/search/search-address'
import { countOf } from '@/lib/text/count-of'

const CARDS_ON_FIRST_SCREEN = 4

interface ListingShelfProps {
  search: SearchState
  results: Page<SearchResult>
  currency: Currency
}

/** The first page of a search, with the way to the rest of it. */
export function ListingShelf({ search, results: { items, meta }, currency }: ListingShelfProps) {
  if (items.length === 0) {
    return (
      <EmptyState
        icon="camera-01"
        title="Nothing is listed here yet"
        description="Have something to share? Yours can be the first."
        action={
          <>
            <ButtonLink href={routes.addNew}>Add a listing</ButtonLink>
            <ButtonLink href={routes.catalogue} variant="secondary">
              See other categories
            </ButtonLink>
          </>
        }
      />
    )
  }
  return (
    <section>
      <div className="mb-5 flex items-center justify-between gap-4">
        <h2 className="text-subheading">{countOf(meta.total, 'listing')}</h2>
        <ButtonLink href={searchPath(search)} variant="secondary" size="sm" icon="filter-horizontal">
          Dates and filters
        </ButtonLink>
      </div>
      <ListingGrid
        listings={items}
        currency={currency}
        priorityCount={CARDS_ON_FIRST_SCREEN}
        columns="md:grid-cols-3 lg:grid-cols-4"
      />
      {meta.last_page > 1 && (
        <p className="mt-10 text-center">
          <ButtonLink href={searchPath({ ...search, page: 2 })}>Show more</ButtonLink>
        </p>
      )}
    </section>
  )
}
