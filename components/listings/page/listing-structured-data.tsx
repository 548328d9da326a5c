import type { PublicListing } from '@/lib/api/contracts/listings'
import { breadcrumbData, listingData } from '@/lib/listings/structured-data'
import type { Currency } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { trailTo } from './listing-breadcrumbs'

interface Props {
  listing: PublicListing
  siteUrl: string
  currency: Currency
  isDemo: boolean
}

export function ListingStructuredData({ listing, ...site }: Props) {
  const trail = [...trailTo(listing), { label: listing.name, href: routes.listing(listing) }]
  const json = JSON.stringify([listingData(listing, site), breadcrumbData(trail, site.siteUrl)])
  // With no `<` left, an owner's words cannot end the element or open a comment in it.
  return <script type="application/ld+json">{json.replaceAll('<', '\\u003c')}</script>
}
