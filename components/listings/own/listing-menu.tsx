import clsx from 'clsx'
import { DropdownMenu } from 'radix-ui'
import { useRef, useState, type ComponentProps } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import type { IconName } from '@/components/ui/icon-names'
import {
  useDeleteListing,
  useDuplicateListing,
  useUnpublishListings,
} from '@/hooks/listings/own/use-listing-actions'
import type { OwnListing } from '@/lib/api/contracts/listings'
import { routes } from '@/lib/routes/routes'
import { ListingSummary } from './listing-summary'

const ITEM =
  'flex min-h-touch cursor-pointer items-center gap-3 rounded-control px-3 text-sm font-medium outline-none data-disabled:opacity-45 data-highlighted:bg-sunken'

function Action({
  icon,
  className,
  children,
  ...item
}: ComponentProps<typeof DropdownMenu.Item> & { icon: IconName }) {
  return (
    <DropdownMenu.Item className={clsx(ITEM, className)} {...item}>
      <Icon name={icon} />
      {children}
    </DropdownMenu.Item>
  )
}

export function ListingMenu({ listing }: { listing: OwnListing }) {
  const unpublishing = useUnpublishListings()
  const duplicating = useDuplicateListing()
  const deleting = useDeleteListing()
  const [isAsking, setIsAsking] = useState(false)
  const isLive = listing.status === 'public'
  const stopAsking = () => setIsAsking(false)
  const trigger = useRef<HTMLButtonElement>(null)

  function askToDelete() {
    // The dialog gives the focus back to whatever had it, and the menu will be gone by then.
    trigger.current?.focus()
    setIsAsking(true)
  }

  return (
    <>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild ref={trigger}>
          <IconButton
            icon="more-horizontal"
            size="sm"
            variant="secondary"
            label={`More for ${listing.name}`}
          />
        </DropdownMenu.Trigger>
        {/* Not in a portal, which would put it outside every landmark. */}
        <DropdownMenu.Content
          align="end"
          sideOffset={8}
          collisionPadding={16}
          className="z-dropdown w-52 animate-fade-in rounded-card border bg-surface p-2 shadow-overlay outline-none"
        >
          <DropdownMenu.Item asChild className={ITEM}>
            <AppLink href={isLive ? routes.listing(listing) : routes.previewListing(listing)}>
              <Icon name="view" />
              {isLive ? 'View' : 'Preview'}
            </AppLink>
          </DropdownMenu.Item>
          <Action
            icon="copy-01"
            disabled={duplicating.isPending || Boolean(listing.takedown_reason)}
            onSelect={() => duplicating.mutate(listing)}
          >
            Duplicate
          </Action>
          {isLive && (
            <Action icon="view-off-slash" onSelect={() => unpublishing.mutate([listing])}>
              Unpublish
            </Action>
          )}
          <Action icon="delete-02" className="text-danger" onSelect={askToDelete}>
            Delete
          </Action>
        </DropdownMenu.Content>
      </DropdownMenu.Root>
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
