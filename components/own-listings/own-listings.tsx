import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { PageHeading } from '@/components/ui/page-heading'
import { Pagination } from '@/components/ui/pagination'
import type { OwnListing } from '@/lib/api/contracts/listings'
import type { Page } from '@/lib/api/envelope'
import type { Currency } from '@/lib/money'
import { routes } from '@/lib/routes'
import { countOf } from '@/lib/text/count-of'
import { OwnListingRow } from './own-listing-row'
import { VerifyToPublish } from './verify-to-publish'

interface Props extends Page<OwnListing> {
  currency: Currency
}

export function OwnListings({ items, meta, currency }: Props) {
  const addNew = (
    <ButtonLink href={routes.addNew} icon="add-01">
      Add new listing
    </ButtonLink>
  )

  if (meta.total === 0) {
    return (
      <>
        <PageHeading title="Listings" />
        <EmptyState
          icon="camera-01"
          title="You have no listings yet"
          description="List a camera, a light or a whole studio. It is free, and you decide who rents it."
          action={addNew}
        />
      </>
    )
  }

  return (
    <div className="space-y-6">
      <PageHeading
        title="Listings"
        description={countOf(meta.total, 'listing', 'listings')}
        action={addNew}
      />
      <VerifyToPublish returnPath={routes.listings} />
      <ul aria-label="Your listings" className="space-y-3">
        {items.map((listing) => (
          <OwnListingRow key={listing.id} listing={listing} currency={currency} />
        ))}
      </ul>
      <Pagination
        page={meta.current_page}
        pageCount={meta.last_page}
        hrefFor={(page) => `${routes.listings}?page=${page}`}
      />
    </div>
  )
}
