import type { PublicListing } from '@/lib/api/contracts/listings'
import type { Currency } from '@/lib/pricing/money'
import { dailyPriceWithFee } from '@/lib/pricing/price-rental'
import { routes } from '@/lib/routes/routes'

const CONTEXT = 'https://schema.org'

/** Without this an offer means a sale. */
const LEASE_OUT = 'http://purl.org/goodrelations/v1#LeaseOut'

function leaseOffer(listing: PublicListing, url: string, currency: Currency) {
  const price = { price: dailyPriceWithFee(listing.price), priceCurrency: currency.toUpperCase() }
  const { suburb: addressLocality, post_code: postalCode } = listing.location
  return {
    '@type': 'Offer',
    url,
    businessFunction: LEASE_OUT,
    ...price,
    priceSpecification: { '@type': 'UnitPriceSpecification', ...price, unitCode: 'DAY' },
    availableAtOrFrom: {
      '@type': 'Place',
      address: { '@type': 'PostalAddress', addressLocality, postalCode, addressCountry: 'AU' },
    },
  }
}

export function listingData(
  listing: PublicListing,
  { siteUrl, currency, isDemo }: { siteUrl: string; currency: Currency; isDemo: boolean },
) {
  const { review_rate: ratingValue, reviews_count: reviewCount } = listing
  // A crawler would take a demo's invented stars for real ones.
  const isRated = reviewCount > 0 && !isDemo
  const about =
    listing.type === 'equipment'
      ? {
          description: listing.details,
          brand: { '@type': 'Brand', name: listing.brand },
          model: listing.model,
        }
      : { description: listing.overview }

  return {
    '@context': CONTEXT,
    '@type': 'Product',
    name: listing.name,
    ...about,
    category: listing.category.title,
    image: listing.photos.map(({ url }) => siteUrl + url),
    offers: leaseOffer(listing, siteUrl + routes.listing(listing), currency),
    ...(isRated && { aggregateRating: { '@type': 'AggregateRating', ratingValue, reviewCount } }),
  }
}

export const breadcrumbData = (trail: { label: string; href: string }[], siteUrl: string) => ({
  '@context': CONTEXT,
  '@type': 'BreadcrumbList',
  itemListElement: trail.map(({ label, href }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: label,
    item: siteUrl + href,
  })),
})
