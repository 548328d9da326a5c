import type { Metadata } from 'next'
import { notFound, permanentRedirect } from 'next/navigation'
import { cache } from 'react'
import { BookingBar } from '@/components/cart/booking/booking-bar'
import { BookingCalendar } from '@/components/cart/booking/booking-calendar'
import { BookingCard } from '@/components/cart/booking/booking-card'
import { BookingProvider } from '@/components/cart/booking/booking-provider'
import { Heart } from '@/components/favourites/heart'
import { ListingBreadcrumbs } from '@/components/listings/page/listing-breadcrumbs'
import { ListingDetails } from '@/components/listings/page/listing-details'
import { ListingStructuredData } from '@/components/listings/page/listing-structured-data'
import { SuburbMap } from '@/components/listings/page/suburb-map'
import { ReviewsSection } from '@/components/reviews/reviews-section'
import { ListingRow } from '@/components/search/home/listing-row'
import { Container } from '@/components/ui/container'
import { ReportLink } from '@/components/ui/report-link'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { listingPath, parseRentalChoice } from '@/lib/listings/listing-address'
import { listingSummary } from '@/lib/listings/listing-summary'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readPage } from '@/lib/search/url-parameters'
import { BRAND_NAME } from '@/lib/site/brand'
import { listingAvailability } from '@/server/availability'
import { pageContext } from '@/server/flows/page-context'
import { findPublicListing } from '@/server/listings'
import { publicSettings } from '@/server/platform/config/public-settings'
import { listListingReviews } from '@/server/reviews'
import { relatedListings } from '@/server/search'

type Props = RouteProps<'type' | 'slug'>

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
  const reviewsPage = readPage((await searchParams).reviews)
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
          map={<SuburbMap location={listing.location} />}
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
