import { Shelf } from '@/app/(site)/category/shelf'
import { readCity } from '@/app/(site)/rent/read-city'
import { browseMetadata, BrowsePage } from '@/components/search/browse/browse-page'
import { LinkPills } from '@/components/search/browse/link-pills'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { categoryLinks } from '@/lib/search/browse-links'
import { DEFAULT_RADIUS_KM, type SearchPlace } from '@/lib/search/search-address'
import { citySlug } from '@/lib/search/top-cities'
import { allCategories } from '@/server/search'

const subjectFor = (city: SearchPlace) => ({
  title: `Gear and studios for rent in ${city.name}`,
  description: `Photo and video gear and studios from owners within ${DEFAULT_RADIUS_KM} km of ${city.name}, nearest first.`,
  path: routes.city(citySlug(city)),
})

export async function generateMetadata({ params }: RouteProps<'city'>) {
  const { city } = await readCity((await params).city)
  return browseMetadata(subjectFor(city))
}

export default async function CityPage({ params }: RouteProps<'city'>) {
  const { db, city, counts } = await readCity((await params).city)

  return (
    <BrowsePage subject={subjectFor(city)}>
      <LinkPills links={categoryLinks(await allCategories(db), counts, city)} />
      <Shelf search={{ place: city }} />
    </BrowsePage>
  )
}
