import { notFound } from 'next/navigation'
import { cache } from 'react'
import { Shelf } from '@/app/(site)/category/shelf'
import { readCity } from '@/app/(site)/rent/read-city'
import { browseMetadata, BrowsePage } from '@/components/search/browse/browse-page'
import { LinkPills, LinkSection } from '@/components/search/browse/link-pills'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { categoryLinks, cityLinks } from '@/lib/search/browse-links'
import { DEFAULT_RADIUS_KM } from '@/lib/search/search-address'
import { citiesWithListings, findCategory } from '@/server/search'

type Props = RouteProps<'city' | 'category'>

const landingAt = cache(async (citySlug: string, categorySlug: string) => {
  const { db, city, counts } = await readCity(citySlug)
  const category = (await findCategory(db, categorySlug))?.category
  if (!category || !counts.has(category.id)) notFound()

  const subject = {
    title: `${category.title} for rent in ${city.name}`,
    description: `${category.title} from owners within ${DEFAULT_RADIUS_KM} km of ${city.name}. Compare daily prices and see what is free on your dates.`,
    path: routes.cityCategory(citySlug, categorySlug),
    trail: [
      { label: category.title, href: routes.category(categorySlug) },
      { label: city.name, href: routes.city(citySlug) },
    ],
  }
  return { db, city, category, counts, subject }
})

export async function generateMetadata({ params }: Props) {
  const { city, category } = await params
  return browseMetadata((await landingAt(city, category)).subject)
}

export default async function CityCategoryPage({ params }: Props) {
  const slugs = await params
  const { db, city, category, counts, subject } = await landingAt(slugs.city, slugs.category)
  const elsewhere = (await citiesWithListings(db, category.id)).filter(
    (other) => other.city.name !== city.name,
  )

  return (
    <BrowsePage subject={subject}>
      <LinkPills links={categoryLinks(category.children, counts, city)} />
      <Shelf search={{ place: city, categoryIds: [category.id] }} />
      <LinkSection title={`${category.title} in other cities`} links={cityLinks(elsewhere, category)} />
    </BrowsePage>
  )
}
