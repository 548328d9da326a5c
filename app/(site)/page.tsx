import type { Metadata } from 'next'
import { PopularTabs } from '@/components/search/browse/popular-tabs'
import { CategoryTiles } from '@/components/search/home/category-tiles'
import { CityLinks } from '@/components/search/home/city-links'
import { Hero } from '@/components/search/home/hero'
import { HowItWorks } from '@/components/search/home/how-it-works'
import { ListingRow } from '@/components/search/home/listing-row'
import { OwnerInvitation } from '@/components/search/home/owner-invitation'
import { routes } from '@/lib/routes/routes'
import { searchPath } from '@/lib/search/search-address'
import { chosenPlace } from '@/server/flows/chosen-place'
import { pageContext } from '@/server/flows/page-context'
import { categoryTree } from '@/server/listings'
import {
  arrangeHome,
  earliestSearchDay,
  HOME_LISTINGS,
  newestListings,
  popularCategories,
  popularListings,
  popularSuburbs,
} from '@/server/search'

export const metadata: Metadata = { alternates: { canonical: routes.home } }

export default async function HomePage() {
  const { runtime } = await pageContext()
  const { currency } = runtime.config
  const [categories, newestGear, newestStudios, topCategories, topListings, topSuburbs] = await Promise.all([
    categoryTree(runtime.db, 'equipment'),
    newestListings(runtime, 'equipment', HOME_LISTINGS.gear),
    newestListings(runtime, 'location', HOME_LISTINGS.studios),
    popularCategories(runtime),
    popularListings(runtime),
    popularSuburbs(runtime),
  ])
  const { featured, gear, studios } = arrangeHome(newestGear, newestStudios)

  return (
    <div className="space-y-12 pb-12 lg:space-y-20 lg:pb-20">
      <Hero featured={featured} today={earliestSearchDay(runtime.clock.now())} place={await chosenPlace()} />
      <CategoryTiles gear={categories} />
      <ListingRow
        title="Newest gear"
        more={{ label: 'All gear', href: searchPath({ type: 'equipment' }) }}
        listings={gear}
        currency={currency}
      />
      <ListingRow
        title="Newest studios"
        more={{ label: 'All studios', href: searchPath({ type: 'location' }) }}
        listings={studios}
        currency={currency}
      />
      <HowItWorks />
      <CityLinks />
      <OwnerInvitation />
      <PopularTabs categories={topCategories} listings={topListings} suburbs={topSuburbs} />
    </div>
  )
}
