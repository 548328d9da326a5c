import type { Metadata } from 'next'
import { CategoryTree } from '@/components/search/category-tree'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { pageContext } from '@/server/flows/page-context'
import { categoryTree } from '@/server/listings'
import { countListingsByCategory } from '@/server/search'

const title = 'Catalogue'
const description = 'Every kind of photo and video gear and studio space that members rent out.'

export const metadata: Metadata = { title, description, alternates: { canonical: routes.catalogue } }

export default async function CataloguePage() {
  const { db } = (await pageContext()).runtime
  const [gear, studios, counts] = await Promise.all([
    categoryTree(db, 'equipment'),
    categoryTree(db, 'location'),
    countListingsByCategory(db),
  ])
  // "Other" belongs to both trees and has one count, so it shows once.
  const studiosAlone = studios.filter(({ id }) => !gear.some((category) => category.id === id))

  return (
    <Container className="pt-8 pb-16 lg:pt-12">
      <PageHeading title={title} description={description} />
      <CategoryTree type="equipment" categories={gear} counts={counts} />
      <CategoryTree type="location" categories={studiosAlone} counts={counts} />
    </Container>
  )
}
