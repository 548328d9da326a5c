import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { cache } from 'react'
import { Shelf } from '@/app/(site)/category/shelf'
import { browseMetadata, BrowsePage } from '@/components/search/browse/browse-page'
import { LinkPills, LinkSection } from '@/components/search/browse/link-pills'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { categoryLinks, cityLinks } from '@/lib/search/browse-links'
import { pageContext } from '@/server/flows/page-context'
import { citiesWithListings, countListingsByCategory, findCategory } from '@/server/search'

const categoryAt = cache(async (slug: string) => {
  const { db } = (await pageContext()).runtime
  const { category, parent } = (await findCategory(db, slug)) ?? notFound()
  const subject = {
    title: `${category.title} for rent`,
    description: `${category.title} from owners around Australia. Compare daily prices and see what is free on your dates.`,
    path: routes.category(slug),
    trail: parent && [{ label: parent.title, href: routes.category(parent.slug) }],
  }
  return { db, category, subject, counts: await countListingsByCategory(db) }
})

export async function generateMetadata({ params }: RouteProps<'slug'>): Promise<Metadata> {
  const { category, subject, counts } = await categoryAt((await params).slug)
  return { ...browseMetadata(subject), robots: { index: counts.has(category.id) } }
}

export default async function CategoryPage({ params }: RouteProps<'slug'>) {
  const { db, category, subject, counts } = await categoryAt((await params).slug)
  const cities = await citiesWithListings(db, category.id)

  return (
    <BrowsePage subject={subject}>
      <LinkPills links={categoryLinks(category.children, counts)} />
      <Shelf search={{ categoryIds: [category.id] }} />
      <LinkSection title={`${category.title} by city`} links={cityLinks(cities, category)} />
    </BrowsePage>
  )
}
