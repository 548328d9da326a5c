import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { searchPath } from '@/lib/search/search-address'
import { TYPE_LABELS } from '@/lib/search/search-labels'

export function ListingBreadcrumbs({
  listing: { type, parent_category, category },
}: {
  listing: PublicListing
}) {
  const categories = parent_category ? [parent_category, category] : [category]
  return (
    <Breadcrumbs
      className="mb-2"
      items={[
        { label: TYPE_LABELS[type], href: searchPath({ type }) },
        ...categories.map(({ id, title }) => ({ label: title, href: searchPath({ categoryIds: [id] }) })),
      ]}
    />
  )
}
