import { browseMetadata, BrowsePage } from '@/components/search/browse/browse-page'
import { LinkSection } from '@/components/search/browse/link-pills'
import { routes } from '@/lib/routes/routes'
import { categoryLinks, cityLinks } from '@/lib/search/browse-links'
import { pageContext } from '@/server/flows/page-context'
import { allCategories, citiesWithListings, countListingsByCategory } from '@/server/search'
import { Shelf } from './shelf'

const subject = {
  title: 'Browse by category or city',
  description: 'See what gear and studios are for rent now, by what they are or by where they are.',
  path: routes.categories,
}

export const metadata = browseMetadata(subject)

export default async function CategoriesPage() {
  const { db } = (await pageContext()).runtime
  const [categories, counts, cities] = await Promise.all([
    allCategories(db),
    countListingsByCategory(db),
    citiesWithListings(db),
  ])

  return (
    <BrowsePage subject={subject}>
      <LinkSection title="Categories" links={categoryLinks(categories, counts)} />
      <LinkSection title="Cities" links={cityLinks(cities)} />
      <Shelf search={{}} />
    </BrowsePage>
  )
}
