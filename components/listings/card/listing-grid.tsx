import clsx from 'clsx'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { DayRange } from '@/lib/calendar/day'
import type { Currency } from '@/lib/pricing/money'
import { ListingCard } from './listing-card'

interface ListingGridProps {
  listings: SearchResult[]
  currency: Currency
  dates?: DayRange
  /** How many of the cards are on the first screen, and load their photos at once. */
  priorityCount?: number
  /** The columns on a screen wider than a phone's. */
  columns?: string
}

export function ListingGrid({
  listings,
  priorityCount = 0,
  columns = 'md:grid-cols-3',
  ...card
}: ListingGridProps) {
  return (
    <ul className={clsx('grid grid-cols-2 gap-x-4 gap-y-8 lg:gap-x-6', columns)}>
      {listings.map((listing, index) => (
        <li key={listing.id}>
          <ListingCard listing={listing} priority={index < priorityCount} {...card} />
        </li>
      ))}
    </ul>
  )
}
