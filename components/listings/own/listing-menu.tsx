import { useState } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { IconButton } from '@/components/ui/icon-button'
import { Menu } from '@/components/ui/menu'
import {
  useDeleteListing,
  useDuplicateListing,
  useUnpublishListings,
} from '@/hooks/listings/own/use-listing-actions'
import type { OwnListing } from '@/lib/api/contracts/listings'
import { routes } from '@/lib/routes/routes'
import { ListingSummary } from './listing-summary'

export function ListingMenu({ listing }: { listing: OwnListing }) {
  const unpublishing = useUnpublishListings()
  const duplicating = useDuplicateListing()
  const deleting = useDeleteListing()
  const [isAsking, setIsAsking] = useState(false)
  const isLive = listing.status === 'public'
  const stopAsking = () => setIsAsking(false)

  return (
    <>
      <Menu
        button={
          <IconButton
            icon="more-horizontal"
            size="sm"
            variant="secondary"
            label={`More for ${listing.name}`}
          />
        }
        items={[
          isLive
            ? { icon: 'view', label: 'View', action: routes.listing(listing) }
            : { icon: 'view', label: 'Preview', action: routes.previewListing(listing) },
          {
            icon: 'copy-01',
            label: 'Duplicate',
            disabled: duplicating.isPending || Boolean(listing.takedown_reason),
            action: () => duplicating.mutate(listing),
          },
          isLive && {
            icon: 'view-off-slash',
            label: 'Unpublish',
            action: () => unpublishing.mutate([listing]),
          },
          { icon: 'delete-02', label: 'Delete', className: 'text-danger', action: () => setIsAsking(true) },
        ]}
      />
      <ConfirmDialog
        open={isAsking}
        title="Delete this listing?"
        description="It will be gone for good, and taken out of any cart. Past orders keep their records."
        confirmLabel="Delete listing"
        destructive
        loading={deleting.isPending}
        onConfirm={() => deleting.mutate(listing, { onSettled: stopAsking })}
        onClose={stopAsking}
      >
        <ListingSummary name={listing.name} photo={listing.photo} />
      </ConfirmDialog>
    </>
  )
}
