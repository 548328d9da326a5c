import clsx from 'clsx'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { TextLink } from '@/components/ui/text-link'
import { usePublishListings } from '@/hooks/listings/own/use-listing-actions'
import { useSettings } from '@/hooks/ui/app-context'
import type { OwnListing } from '@/lib/api/contracts/listings'
import { formatDollars } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { ListingMenu } from './listing-menu'
import { ListingThumbnail } from './listing-thumbnail'
import { StatusBadge } from './status-badge'

const KINDS = { equipment: 'Equipment', location: 'Location' }

interface Props {
  listing: OwnListing
  isSelected: boolean
  onToggle: () => void
}

export function OwnListingRow({ listing, isSelected, onToggle }: Props) {
  const { currency } = useSettings()
  const publishing = usePublishListings()
  const { name, photo, price, status, takedown_reason: takedownReason } = listing
  const [problem, ...otherProblems] = listing.problems

  return (
    <Card
      as="li"
      className={clsx(
        'flex flex-wrap items-center gap-x-4 gap-y-3 p-3 pl-0 sm:p-4 sm:pl-1',
        isSelected && 'border-accent ring-1 ring-accent',
      )}
    >
      <div className="flex min-w-0 flex-1 basis-80 items-center">
        <Checkbox
          label={<span className="sr-only">Select {name}</span>}
          checked={isSelected}
          onChange={onToggle}
          className="pl-3"
        />
        <ListingThumbnail photo={photo} className="aspect-square w-20 sm:aspect-photo sm:w-28" />
        <div className="ml-3 min-w-0 sm:ml-4">
          <h2 className="line-clamp-2 font-semibold">{name}</h2>
          <p className="mt-0.5 truncate text-sm text-muted">
            {[KINDS[listing.type], listing.suburb].filter(Boolean).join(' · ')}
          </p>
          <p className="mt-1.5 flex flex-wrap items-center gap-x-3 text-sm">
            {takedownReason ? <Badge tone="danger">Taken down</Badge> : <StatusBadge status={status} />}
            {price ? (
              <span>
                <span className="font-semibold">{formatDollars(price, currency)}</span> a day
              </span>
            ) : (
              <span className="text-muted">No price yet</span>
            )}
          </p>
        </div>
      </div>
      <div className="flex gap-2 pl-3 max-md:order-last max-md:w-full">
        {status === 'draft' && !problem && (
          <Button
            size="sm"
            className="max-md:flex-1"
            aria-label={`Publish ${name}`}
            loading={publishing.isPending}
            onClick={() => publishing.mutate([listing])}
          >
            Publish
          </Button>
        )}
        <ButtonLink
          variant="secondary"
          size="sm"
          icon="pencil-edit-02"
          className="max-md:flex-1"
          aria-label={`Edit ${name}`}
          href={routes.editListing(listing)}
        >
          Edit
        </ButtonLink>
        <ListingMenu listing={listing} />
      </div>
      {takedownReason && (
        <p className="ml-3 w-full rounded-control bg-danger-soft px-3 py-2 text-sm wrap-anywhere text-ink-soft">
          <span className="font-semibold text-ink">Our team took this down:</span> “{takedownReason}” Once you
          have put it right, or if this is a mistake, <TextLink href={routes.contact}>contact us</TextLink>.
        </p>
      )}
      {status === 'draft' && problem && !takedownReason && (
        <p className="ml-3 w-full rounded-control bg-warning-soft px-3 py-2 text-sm text-ink-soft">
          <span className="font-semibold text-ink">Before it can be published:</span> {problem}
          {otherProblems.length > 0 && `, and ${otherProblems.length} more`}
        </p>
      )}
    </Card>
  )
}
