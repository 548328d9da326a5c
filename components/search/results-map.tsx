import { AppLink } from '@/components/ui/app-link'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { DayRange } from '@/lib/calendar/day'
import { listingPath } from '@/lib/listings/listing-address'
import { formatDollars, type Currency } from '@/lib/pricing/money'
import { dailyPriceWithFee } from '@/lib/pricing/price-rental'
import { frameAround, groupBySuburb } from '@/lib/search/map-results'
import { countOf } from '@/lib/text/count-of'
import { SuburbPins } from './suburb-pins'

interface ResultsMapProps {
  listings: SearchResult[]
  dates?: DayRange
  currency: Currency
}

export function ResultsMap({ listings, dates, currency }: ResultsMapProps) {
  const suburbs = groupBySuburb(listings).map(({ name, point, listings: here }) => {
    const title = `${countOf(here.length, 'listing')} in ${name}`
    const details = (
      <section aria-label={title}>
        <p className="px-2 py-1.5 font-bold">{title}</p>
        {here.map((listing) => (
          <AppLink
            key={listing.id}
            href={listingPath(listing, { dates })}
            className="flex justify-between gap-3 rounded-lg p-2 hover:bg-sunken"
          >
            <span className="truncate">{listing.name}</span>{' '}
            <span className="shrink-0 text-muted">
              {formatDollars(dailyPriceWithFee(listing.price), currency)} a day
            </span>
          </AppLink>
        ))}
      </section>
    )
    return { name, point, total: here.length, details }
  })

  return (
    <div className="xl:sticky xl:top-22 xl:order-last noscript:hidden">
      <SuburbPins
        suburbs={suburbs}
        {...frameAround(listings.map(({ coords }) => coords))}
        className="h-96 xl:h-[calc(100dvh-8rem)]"
      />
      <p className="mt-2 text-xs text-muted">This page’s results, each at the centre of its suburb.</p>
    </div>
  )
}
