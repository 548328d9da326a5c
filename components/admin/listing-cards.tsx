import { OrderSection } from '@/components/orders/order-section'
import { Photo } from '@/components/ui/photo'
import { TextLink } from '@/components/ui/text-link'
import type { DetailedListing } from '@/lib/admin/subject-details'
import { formatDollars } from '@/lib/pricing/money'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { DetailsCard } from './details-card'
import { When } from './when'

export function ListingContent({ listing: { photos, description } }: { listing: DetailedListing }) {
  return (
    <OrderSection title="The listing now">
      <ul className="grid grid-cols-2 gap-2 empty:hidden sm:grid-cols-3">
        {photos.map((photo, index) => (
          <li key={photo.id}>
            <a
              href={photo.url}
              target="_blank"
              className="block aspect-photo overflow-hidden rounded-control"
            >
              <Photo photo={photo} alt={`Photo ${index + 1}`} sizes="(min-width: 640px) 240px, 50vw" />
            </a>
          </li>
        ))}
      </ul>
      <p dir="auto" className="text-sm leading-relaxed wrap-anywhere whitespace-pre-line text-ink-soft">
        {description || 'It has no description.'}
      </p>
    </OrderSection>
  )
}

export function ListingParticulars({ listing }: { listing: DetailedListing }) {
  const { owner, price, deposit, currency, publicPath } = listing
  return (
    <DetailsCard
      details={{
        Owner: <TextLink href={adminRoutes.member(owner.id)}>{owner.name}</TextLink>,
        Suburb: listing.place,
        Price: price > 0 && `${formatDollars(price, currency)} a day`,
        Deposit: deposit > 0 && formatDollars(deposit, currency),
        Quantity: listing.quantity,
        Created: <When at={listing.createdAt} />,
        Page: publicPath && <TextLink href={publicPath}>See it on the site</TextLink>,
      }}
    />
  )
}
