'use client'

import { Heart, ROUND_BUTTON_STYLE } from '@/components/favourites/heart'
import { PriceTag } from '@/components/pricing/price-tag'
import { Score } from '@/components/reviews/score'
import { AppLink } from '@/components/ui/app-link'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import { PopupTrigger } from '@/components/ui/popup-trigger'
import type { SearchResult } from '@/lib/api/contracts/search'
import { countDays, type DayRange } from '@/lib/calendar/day'
import { listingPath } from '@/lib/listings/listing-address'
import type { Currency } from '@/lib/pricing/money'
import { priceRental } from '@/lib/pricing/price-rental'
import { groupDigits } from '@/lib/text/group-digits'

interface ListingCardProps {
  listing: SearchResult
  currency: Currency
  /** Prices the card for these days, and carries them to the listing's page. */
  dates?: DayRange
  priority?: boolean
}

/** What follows the suburb, which gives way to it when the card is narrow. */
function whereabouts({ state, distance_km: km }: SearchResult) {
  if (km === null) return ` ${state}`
  return ` · ${km < 1 ? '<1' : groupDigits(Math.round(km))}\u00a0km`
}

/** A client component, so that a page sends each card's facts once, instead of its markup twice. */
export function ListingCard({ listing, currency, dates, priority }: ListingCardProps) {
  const [cover] = listing.photos
  const rental =
    dates &&
    priceRental({
      lines: [{ price: listing.price, deposit: listing.deposit, quantity: 1 }],
      days: countDays(dates),
      chargeEveryDay: listing.charge_every_day,
    })

  const path = listingPath(listing, { dates })

  return (
    <div className="group relative">
      <AppLink href={path} className="block rounded-card outline-offset-4">
        <div className="aspect-photo overflow-hidden rounded-card bg-sunken">
          {cover && (
            <Photo
              photo={cover}
              alt=""
              sizes="(min-width: 1024px) 320px, 50vw"
              priority={priority}
              className="transition-transform duration-300 group-hover:scale-104"
            />
          )}
        </div>
        <h3 className="mt-3 line-clamp-2 leading-snug font-semibold text-pretty max-sm:text-sm">
          {listing.name}
        </h3>
        <p className="mt-0.5 mb-1 flex justify-between gap-x-2 text-sm text-muted">
          <span className="flex min-w-0">
            <span className="truncate">{listing.suburb}</span>
            <span className="whitespace-pre">{whereabouts(listing)}</span>
          </span>
          <Score of={listing} compact className="max-sm:*:last:hidden" />
        </p>
        <PriceTag listing={listing} rental={rental} currency={currency} />
      </AppLink>
      <div className="pointer-events-none absolute inset-x-0 top-0 grid aspect-photo content-between justify-end p-2 *:pointer-events-auto">
        <Heart listing={listing} />
        <PopupTrigger
          popup={{ name: 'equipment', slug: listing.slug, title: listing.name, path, rental }}
          aria-label={`Quick view of ${listing.name}`}
          className={`${ROUND_BUTTON_STYLE} pointer-fine:not-group-hover:not-focus:opacity-0`}
        >
          <Icon name="view" className="size-4.5" />
        </PopupTrigger>
      </div>
    </div>
  )
}
