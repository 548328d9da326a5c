import { LinkTabs } from '@/components/ui/link-tabs'
import type { OwnListingsQuery } from '@/lib/api/contracts/listings'
import { ownListingsPath } from '@/lib/listings/own-listings-address'
import { routes } from '@/lib/routes/routes'
import { OwnSearch } from './own-search'

const STATUS_TABS = [
  { label: 'All', status: undefined },
  { label: 'Live', status: 'public' },
  { label: 'Drafts', status: 'draft' },
] as const

export function ListingFilters({ query: { search, status } }: { query: OwnListingsQuery }) {
  const tabs = STATUS_TABS.map((tab) => ({
    label: tab.label,
    href: ownListingsPath({ search, status: tab.status }),
    current: tab.status === status,
  }))

  return (
    <div className="flex flex-col-reverse gap-x-6 gap-y-2 sm:flex-row sm:items-end">
      <LinkTabs label="Status" tabs={tabs} className="flex-1" />
      <OwnSearch of="listings" action={routes.listings} search={search} className="sm:w-72">
        {status && <input type="hidden" name="status" value={status} />}
      </OwnSearch>
    </div>
  )
}
