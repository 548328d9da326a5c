import clsx from 'clsx'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { PageHeading } from '@/components/ui/page-heading'
import { Pagination } from '@/components/ui/pagination'
import type { OwnListing, OwnListingsQuery } from '@/lib/api/contracts/listings'
import type { Page } from '@/lib/api/envelope'
import { IMPORT_PATH } from '@/lib/inventory/paths'
import { ownListingsPath } from '@/lib/listings/own-listings-address'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import { ListingFilters } from './listing-filters'
import { SelectableListings } from './selectable-listings'
import type { OwnerDays } from './selection-bar'
import { VerifyToPublish } from './verify-to-publish'

interface Props extends Page<OwnListing> {
  query: OwnListingsQuery
  ownerDays: OwnerDays
}

export function OwnListings({ items, meta, query, ownerDays }: Props) {
  const isFiltered = Boolean(query.search ?? query.status)
  const hasNone = meta.total === 0 && !isFiltered
  const waysToAdd = (
    <div
      className={clsx(
        'flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow sm:gap-3',
        !hasNone && 'max-sm:*:px-2.5',
      )}
    >
      <ButtonLink href={routes.addNew} icon="add-01">
        Add new listing
      </ButtonLink>
      <ButtonLink variant="secondary" href={IMPORT_PATH} icon="upload-01">
        {hasNone ? 'Import a sheet' : 'Import or export'}
      </ButtonLink>
    </div>
  )

  if (hasNone) {
    return (
      <>
        <PageHeading title="Listings" />
        <EmptyState
          icon="camera-01"
          title="You have no listings yet"
          description="List a camera, a light or a whole studio. It is free, and you decide who rents it."
          action={waysToAdd}
        />
      </>
    )
  }

  return (
    <div className="space-y-6">
      <PageHeading
        title="Listings"
        description={isFiltered ? countOf(meta.total, 'match', 'matches') : countOf(meta.total, 'listing')}
        action={waysToAdd}
      />
      <VerifyToPublish returnPath={routes.listings} />
      <ListingFilters query={query} />
      {items.length > 0 ? (
        <SelectableListings key={ownListingsPath(query)} items={items} ownerDays={ownerDays} />
      ) : (
        <EmptyState
          icon="search-01"
          title="No listings match"
          description="Try another word or another status."
          action={
            <ButtonLink variant="secondary" href={routes.listings}>
              Show all listings
            </ButtonLink>
          }
        />
      )}
      <Pagination meta={meta} hrefFor={(page) => ownListingsPath({ ...query, page })} />
    </div>
  )
}
