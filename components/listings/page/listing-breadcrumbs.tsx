import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { searchPath } from '@/lib/search/search-address'
import { TYPE_LABELS } from '@/lib/search/search-labels'

export function trailTo({ type, parent_category: parent, category }: PublicListing) {
  const categories = parent ? [parent, category] : [category]
  return [
    { label: TYPE_LABELS[type], href: searchPath({ type }) },
    ...categories.map(({ id, title }) => ({ label: title, href: searchPath({ categoryIds: [id] }) })),
  ]
}

export function ListingBreadcrumbs({ listing }: { listing: PublicListing }) {
  return <Breadcrumbs className="mb-2" items={trailTo(listing)} />
}
