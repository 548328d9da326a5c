import type { ComponentProps } from 'react'
import { ListingCard } from '@/components/search/listing-card'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Currency } from '@/lib/money'
import { HomeSection } from './home-section'

interface ListingRowProps extends Omit<ComponentProps<typeof HomeSection>, 'children'> {
  listings: SearchResult[]
  currency: Currency
}

export function ListingRow({ listings, currency, ...section }: ListingRowProps) {
  if (listings.length === 0) return null
  return (
    <HomeSection {...section}>
      <ul className="grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-4 lg:gap-x-6">
        {listings.map((listing) => (
          <li key={listing.id}>
            <ListingCard listing={listing} currency={currency} />
          </li>
        ))}
      </ul>
    </HomeSection>
  )
}
