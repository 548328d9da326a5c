import { ListingCard } from '@/components/listings/card/listing-card'
import { OrderSection } from '@/components/orders/order-section'
import { ButtonLink } from '@/components/ui/button-link'
import { Skeleton } from '@/components/ui/skeleton'
import { useSimilarListings } from '@/hooks/orders/use-similar-listings'
import type { Order } from '@/lib/api/contracts/orders'
import { searchPath } from '@/lib/search/search-address'

export function SimilarListings({ order }: { order: Order }) {
  const { listings, search, isPending } = useSimilarListings(order)
  return (
    <OrderSection title={search.dates ? 'Similar listings free on your dates' : 'Similar listings'}>
      {isPending && <Skeleton className="h-56" />}
      {!isPending && listings.length === 0 && (
        <p className="text-sm text-muted">We found nothing of the same kind nearby.</p>
      )}
      <ul className="grid grid-cols-2 gap-4 empty:hidden max-sm:*:nth-3:hidden sm:grid-cols-3">
        {listings.map((listing) => (
          <li key={listing.id}>
            <ListingCard listing={listing} currency={order.currency} dates={search.dates} />
          </li>
        ))}
      </ul>
      <ButtonLink href={searchPath(search)} variant="secondary" icon="search-01" className="sm:self-start">
        {listings.length > 0 ? 'See more like this' : 'Search all listings'}
      </ButtonLink>
    </OrderSection>
  )
}
