import type { ReactNode } from 'react'
import { RequirementBadges } from '@/components/accounts/profile/requirement-badges'
import { Score } from '@/components/reviews/score'
import { Badge } from '@/components/ui/badge'
import { Icon } from '@/components/ui/icon'
import type { PublicListing } from '@/lib/api/contracts/listings'
import type { Currency } from '@/lib/pricing/money'
import { CancellationTerms } from './cancellation-terms'
import { Gallery } from './gallery'
import { ListingDescription } from './listing-description'
import { ListingFacts } from './listing-facts'
import { ListingSection } from './listing-section'
import { OwnerCard } from './owner-card'

interface ListingDetailsProps {
  listing: PublicListing
  currency: Currency
  /** Beside the details on a wide screen, and after the calendar on a narrow one. */
  aside: ReactNode
  calendar?: ReactNode
  reviews?: ReactNode
  map?: ReactNode
  photoActions?: ReactNode
  footer?: ReactNode
  isOwnerFictional?: boolean
  canMessageOwner?: boolean
}

export function ListingDetails({
  listing,
  currency,
  aside,
  calendar,
  reviews,
  map,
  photoActions,
  footer,
  isOwnerFictional = false,
  canMessageOwner = false,
}: ListingDetailsProps) {
  const suburb = `${listing.location.suburb} ${listing.location.post_code}`
  const isGear = listing.type === 'equipment'

  return (
    <article className="grid grid-cols-1 gap-x-10 lg:grid-cols-[minmax(0,1fr)_22rem] xl:grid-cols-[minmax(0,1fr)_25rem] xl:gap-x-16 2xl:grid-cols-[minmax(0,1fr)_26rem]">
      <header className="mb-6 lg:col-span-2">
        <h1 className="text-title text-balance max-sm:text-heading">{listing.name}</h1>
        <p className="mt-2 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm text-ink-soft">
          <Score of={listing} />
          <span className="flex items-center gap-1.5">
            <Icon name="location-01" className="size-4" />
            {suburb}
          </span>
          <span className="flex items-center gap-1.5">
            <Icon name="user" className="size-4" />
            Listed by {listing.owner.name}
          </span>
          {listing.student_discount > 0 && (
            <Badge tone="accent" icon="mortarboard-01">
              {listing.student_discount}% off for students
            </Badge>
          )}
          <RequirementBadges owner={listing.owner} />
        </p>
      </header>

      <div>
        {listing.photos.length > 0 ? (
          <Gallery photos={listing.photos} name={listing.name} actions={photoActions} />
        ) : (
          <p className="grid aspect-photo place-items-center rounded-sheet bg-sunken text-muted">
            No photos yet
          </p>
        )}
        <ListingFacts listing={listing} currency={currency} />
        <ListingDescription listing={listing} />
        {calendar}
      </div>

      <div className="pb-8 lg:row-span-2">
        {/* In a short window its top gives way, so that its button stays in view. */}
        <div className="top-24 lg:sticky [@media(max-height:43rem)]:top-0">{aside}</div>
      </div>

      <div>
        {reviews}
        <ListingSection title="Meet the owner">
          <OwnerCard owner={listing.owner} isFictional={isOwnerFictional} canMessage={canMessageOwner} />
        </ListingSection>
        <ListingSection title={isGear ? 'Pickup and return' : 'Where you’ll shoot'}>
          <div className="flex items-center gap-4">
            <span className="grid size-14 shrink-0 place-items-center rounded-full bg-accent-soft text-accent">
              <Icon name="location-01" className="size-6" />
            </span>
            <div>
              <p className="font-semibold">{suburb}</p>
              <p className="mt-0.5 text-sm text-muted">
                You get the address and hours once the owner accepts your request.
              </p>
            </div>
          </div>
          {map}
        </ListingSection>
        <ListingSection title="If you need to cancel">
          <CancellationTerms />
        </ListingSection>
        {footer}
      </div>
    </article>
  )
}
