import { ListingCard } from '@/components/search/listing-card'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Currency } from '@/lib/money'

export function ListingGrid({ listings, currency }: { listings: SearchResult[]; currency: Currency }) {
  return (
    <ul className="grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-4 lg:gap-x-6">
      {listings.map((listing) => (
        <li key={listing.id}>
          <ListingCard listing={listing} currency={currency} />
        </li>
      ))}
    </ul>
  )
}
