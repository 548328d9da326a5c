import { Badge } from '@/components/ui/badge'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import type { OwnListing } from '@/lib/api/contracts/listings'
import { formatDollars, type Currency } from '@/lib/money'
import { routes } from '@/lib/routes'
import { PublishButton } from './publish-button'

const KINDS = { equipment: 'Equipment', location: 'Location' }

export function OwnListingRow({ listing, currency }: { listing: OwnListing; currency: Currency }) {
  const { id, name, photo, price, problems } = listing
  const isLive = listing.status === 'public'

  return (
    <Card as="li" className="p-3 sm:p-4">
      <div className="flex gap-4 sm:items-center">
        <div className="grid aspect-square w-24 shrink-0 place-items-center self-start overflow-hidden rounded-control bg-sunken text-muted sm:aspect-photo sm:w-32">
          {photo ? (
            <Photo photo={photo} alt="" sizes="128px" className="min-h-0" />
          ) : (
            <Icon name="image-01" className="size-7" />
          )}
        </div>
        <div className="min-w-0 flex-1">
          <h2 className="line-clamp-2 font-semibold sm:text-subheading">{name}</h2>
          <p className="mt-0.5 text-sm text-muted">
            {[KINDS[listing.type], listing.suburb].filter(Boolean).join(' · ')}
          </p>
          <div className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-2 text-sm">
            <Badge tone={isLive ? 'success' : 'neutral'}>{isLive ? 'Live' : 'Draft'}</Badge>
            {price ? (
              <p>
                <span className="font-semibold">{formatDollars(price, currency)}</span> a day
              </p>
            ) : (
              <p className="text-muted">No price yet</p>
            )}
            <div className="ml-auto empty:hidden">
              {isLive && (
                <ButtonLink
                  variant="secondary"
                  size="sm"
                  aria-label={`View ${name}`}
                  href={routes.listing(listing)}
                >
                  View
                </ButtonLink>
              )}
              {!isLive && problems.length === 0 && <PublishButton id={id} name={name} />}
            </div>
          </div>
        </div>
      </div>
      {!isLive && problems.length > 0 && (
        <div className="mt-3 rounded-control bg-warning-soft px-4 py-3 text-sm sm:mt-4">
          <p className="font-semibold">Before it can be published</p>
          <ul className="mt-1 list-disc gap-8 pl-5 text-ink-soft md:columns-2">
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
    </Card>
  )
}
