import { useQuery } from '@tanstack/react-query'
import { Gallery } from '@/components/listings/page/gallery'
import { ListingFacts } from '@/components/listings/page/listing-facts'
import { PriceTag } from '@/components/pricing/price-tag'
import { ButtonLink } from '@/components/ui/button-link'
import { Dialog } from '@/components/ui/dialog'
import { ErrorNotice } from '@/components/ui/error-notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useApi, useSettings } from '@/hooks/ui/app-context'
import type { PublicListing } from '@/lib/api/contracts/listings'
import type { Price } from '@/lib/pricing/price'

function Summary({ listing, rental }: { listing: PublicListing; rental?: Price }) {
  const { currency } = useSettings()
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-4 md:grid-cols-2">
      <div className="max-md:px-4">
        <Gallery photos={listing.photos} name={listing.name} />
      </div>
      <div>
        <PriceTag listing={listing} rental={rental} currency={currency} />
        <p className="mt-1 text-sm text-muted">
          {listing.location.suburb} {listing.location.post_code}
        </p>
        <p className="text-sm text-muted">Listed by {listing.owner.name}</p>
        <p className="mt-4 line-clamp-5 whitespace-pre-line text-ink-soft">
          {listing.type === 'equipment' ? listing.details : listing.overview}
        </p>
        <div className="[&_dl]:grid-cols-2 [&_dl]:pb-0">
          <ListingFacts listing={listing} currency={currency} />
        </div>
      </div>
    </div>
  )
}

interface Props {
  slug: string
  title: string
  /** The listing's page, with any dates that were searched for. */
  path: string
  /** The price of those dates. */
  rental?: Price
  onClose: () => void
}

export function QuickViewPopup({ slug, title, path, rental, onClose }: Props) {
  const api = useApi()
  const { data: listing, error } = useQuery({
    queryKey: ['listing', slug],
    queryFn: () => api('GET /api/products/{key}', { params: { key: slug } }),
  })

  return (
    <Dialog
      open
      size="lg"
      title={title}
      onClose={onClose}
      footer={<ButtonLink href={path}>See details and dates</ButtonLink>}
    >
      {listing && <Summary listing={listing} rental={rental} />}
      {!listing && (error ? <ErrorNotice error={error} /> : <Skeleton className="h-80" />)}
    </Dialog>
  )
}
