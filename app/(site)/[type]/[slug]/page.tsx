import type { Metadata } from 'next'
import { notFound, permanentRedirect } from 'next/navigation'
import { cache } from 'react'
import { Heart } from '@/components/favourites/heart'
import { ListingRow } from '@/components/home/listing-row'
import { BookingBar } from '@/components/listing/booking-bar'
import { BookingCalendar } from '@/components/listing/booking-calendar'
import { BookingCard } from '@/components/listing/booking-card'
import { BookingProvider } from '@/components/listing/booking-provider'
import { ListingBreadcrumbs } from '@/components/listing/listing-breadcrumbs'
import { ListingDetails } from '@/components/listing/listing-details'
import { MapSlot } from '@/components/listing/map-slot'
import { ReportLink } from '@/components/reports/report-link'
import { ReviewsSection } from '@/components/reviews/reviews-section'
import { ListingStructuredData } from '@/components/listing/listing-structured-data'
import { Container } from '@/components/ui/container'
import { BRAND_NAME } from '@/lib/brand'
import { LISTING_TYPES } from '@/lib/listing/fields'
import { listingPath, parseRentalChoice } from '@/lib/listing/listing-address'
import { listingSummary } from '@/lib/listing/listing-summary'
import { routes } from '@/lib/routes'
import { readWholeNumber, type UrlParameters } from '@/lib/search/url-parameters'
import { listingAvailability } from '@/server/availability'
import { pageContext } from '@/server/flows/page-context'
import { findPublicListing } from '@/server/listings'
import { publicSettings } from '@/server/platform/config/public-settings'
import { listListingReviews } from '@/server/reviews'
import { relatedListings } from '@/server/search'

interface Props {
  params: Promise<{ type: string; slug: string }>
  searchParams: Promise<UrlParameters>
}

// This route matches any two segments, so most of what reaches it by mistake is turned away without a query.
const listingAt = cache(async (type: string, key: string) => {
  if (!LISTING_TYPES.some((known) => known === type)) notFound()
  const listing = await findPublicListing((await pageContext()).runtime, key)
  return listing?.type === type ? listing : notFound()
})

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { type, slug } = await params
  const { runtime } = await pageContext()
  const listing = await listingAt(type, slug)
  const title = `${listing.name} for rent in ${listing.location.suburb}`
  const description = listingSummary(listing, runtime.config.currency)
  const path = routes.listing(listing)
  const images = listing.photos
    .slice(0, 1)
    .map(({ url, width, height }) => ({ url, width, height, alt: listing.name }))

  return {
    title,
    description,
    alternates: { canonical: path },
    openGraph: {
      title,
      description,
      url: path,
      images,
      type: 'website',
      siteName: BRAND_NAME,
      locale: 'en_AU',
    },
  }
}

export default async function ListingPage({ params, searchParams }: Props) {
  const { type, slug } = await params
  const { runtime, member } = await pageContext()
  const { currency, isDemo } = publicSettings(runtime.config)
  const listing = await listingAt(type, slug)
  const choice = parseRentalChoice(await searchParams, listing.quantity)
  if (slug !== listing.slug) permanentRedirect(listingPath(listing, choice))
  const { quantity = 1 } = choice
  const reviewsPage = readWholeNumber((await searchParams).reviews, 1) ?? 1
  const [availability, reviews, { fromOwner, similar }] = await Promise.all([
    listingAvailability(runtime, listing, quantity),
    listListingReviews(runtime, listing, reviewsPage),
    relatedListings(runtime, listing),
  ])

  return (
    <BookingProvider listing={listing} initial={{ quantity, availability }}>
      <Container className="pt-4 max-lg:**:scroll-mb-20 lg:pt-6 lg:pb-8">
        <ListingStructuredData
          listing={listing}
          siteUrl={runtime.config.siteUrl}
          currency={currency}
          isDemo={isDemo}
        />
        <ListingBreadcrumbs listing={listing} />
        <ListingDetails
          listing={listing}
          currency={currency}
          isOwnerFictional={isDemo}
          canMessageOwner={member?.id !== listing.owner.id}
          calendar={<BookingCalendar />}
          reviews={
            <ReviewsSection
              of={listing}
              isFictional={isDemo}
              reviews={reviews}
              path={listingPath(listing, choice)}
              className="border-t py-8"
            />
          }
          map={<MapSlot location={listing.location} />}
          photoActions={<Heart listing={listing} />}
          aside={<BookingCard />}
          footer={
            member?.id !== listing.owner.id && (
              <ReportLink subject="listing" id={listing.id} className="mb-6" />
            )
          }
        />
      </Container>
      <div className="space-y-12 pb-12 empty:hidden lg:pb-20 [&_h2]:text-heading">
        <ListingRow
          title={`More from ${listing.owner.name}`}
          more={{ label: 'See all', href: routes.userListings(listing.owner.slug) }}
          listings={fromOwner}
          currency={currency}
        />
        <ListingRow title="Similar nearby" listings={similar} currency={currency} />
      </div>
      <BookingBar />
    </BookingProvider>
  )
}
