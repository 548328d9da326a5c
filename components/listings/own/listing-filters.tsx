import Form from 'next/form'
import { TextField } from '@/components/ui/fields/text-field'
import { IconButton } from '@/components/ui/icon-button'
import { LinkTabs } from '@/components/ui/link-tabs'
import type { OwnListingsQuery } from '@/lib/api/contracts/listings'
import { ownListingsPath } from '@/lib/listings/own-listings-address'
import { routes } from '@/lib/routes/routes'
import { LIMITS } from '@/lib/site/limits'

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
      <Form
        action={routes.listings}
        prefetch={false}
        role="search"
        aria-label="Your listings"
        className="sm:w-72"
      >
        {status && <input type="hidden" name="status" value={status} />}
        <TextField
          key={search}
          type="search"
          name="search"
          label="Search your listings"
          hideLabel
          placeholder="Search your listings"
          defaultValue={search}
          maxLength={LIMITS.titleLength}
        >
          <IconButton type="submit" icon="search-01" label="Search" className="self-center" />
        </TextField>
      </Form>
    </div>
  )
}
