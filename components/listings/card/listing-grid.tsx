import clsx from 'clsx'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Currency } from '@/lib/pricing/money'
import { ListingCard } from './listing-card'

interface ListingGridProps {
  listings: SearchResult[]
  currency: Currency
  isBesideSidebar?: boolean
}

export function ListingGrid({ listings, currency, isBesideSidebar = false }: ListingGridProps) {
  return (
    <ul
      className={clsx(
        'grid grid-cols-2 gap-x-4 gap-y-8 lg:gap-x-6',
        isBesideSidebar ? 'md:grid-cols-3' : 'md:grid-cols-4',
      )}
    >
      {listings.map((listing) => (
        <li key={listing.id}>
          <ListingCard listing={listing} currency={currency} />
        </li>
      ))}
    </ul>
  )
}
