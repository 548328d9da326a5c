import type { PublicListing } from '@/lib/api/contracts/listings'
import { CONDITION_LABELS } from '@/lib/listings/listing'
import { formatDollars, type Currency } from '@/lib/pricing/money'
import { countOf } from '@/lib/text/count-of'

function factsOf(listing: PublicListing, currency: Currency) {
  if (listing.type === 'equipment') {
    return {
      Brand: listing.brand,
      Model: listing.model,
      Condition: listing.condition && CONDITION_LABELS[listing.condition],
      'Replacement value': listing.replacement_value && formatDollars(listing.replacement_value, currency),
    }
  }
  return {
    Type: listing.category.title,
    'Floor space': listing.floor_space && `${listing.floor_space} m²`,
    'Ceiling height': listing.height && `${listing.height} m`,
    Capacity: listing.space && countOf(listing.space, 'person', 'people'),
  }
}

export function ListingFacts({ listing, currency }: { listing: PublicListing; currency: Currency }) {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-5 py-8 md:grid-cols-4">
      {Object.entries(factsOf(listing, currency)).map(([label, value]) => (
        <div key={label}>
          <dt className="text-sm text-muted">{label}</dt>
          <dd className={value ? 'mt-1 font-semibold' : 'mt-1 text-muted'}>{value || 'Not given yet'}</dd>
        </div>
      ))}
    </dl>
  )
}
