import { browseMetadata, BrowsePage } from '@/components/search/browse/browse-page'
import { LinkIndex } from '@/components/search/browse/link-index'
import { LinkSection } from '@/components/search/browse/link-pills'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { routes } from '@/lib/routes/routes'
import { searchPath } from '@/lib/search/search-address'
import { pageContext } from '@/server/flows/page-context'
import { countListingsByBrand } from '@/server/search'

const MOST_BRANDS = 500
const LEADING_BRANDS = 8

const subject = {
  title: 'Brands',
  description: 'The makers of the cameras, lenses, lights and sound gear that members rent out.',
  path: routes.brands,
}

export const metadata = browseMetadata(subject)

export default async function BrandsPage() {
  const brands = await countListingsByBrand((await pageContext()).runtime.db, { limit: MOST_BRANDS })
  const links = brands.map(({ id, name, total }) => ({
    label: name,
    href: searchPath({ brandIds: [id] }),
    total,
  }))
  const byName = [...links].sort((one, other) => one.label.localeCompare(other.label, 'en-AU'))

  return (
    <BrowsePage subject={subject}>
      {links.length > LEADING_BRANDS && (
        <LinkSection title="Most listed" links={links.slice(0, LEADING_BRANDS)} />
      )}
      <LinkIndex title="A to Z" links={byName} />
      {links.length === 0 && (
        <EmptyState
          icon="tag-01"
          title="No brands yet"
          description="A brand shows here once its gear is listed."
          action={<ButtonLink href={routes.addNew}>Add a listing</ButtonLink>}
        />
      )}
    </BrowsePage>
  )
}
