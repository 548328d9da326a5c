import type { ComponentProps } from 'react'
import { ListingGrid } from '@/components/listings/card/listing-grid'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Currency } from '@/lib/pricing/money'
import { HomeSection } from './home-section'

interface ListingRowProps extends Omit<ComponentProps<typeof HomeSection>, 'children'> {
  listings: SearchResult[]
  currency: Currency
}

export function ListingRow({ listings, currency, ...section }: ListingRowProps) {
  if (listings.length === 0) return null
  return (
    <HomeSection {...section}>
      <ListingGrid listings={listings} currency={currency} columns="md:grid-cols-4" />
    </HomeSection>
  )
}
