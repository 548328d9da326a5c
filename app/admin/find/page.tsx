import { RelatedRows } from '@/components/admin/related-rows'
import { listingRow } from '@/components/admin/rows/listing-row'
import { memberRow } from '@/components/admin/rows/member-row'
import { orderRow } from '@/components/admin/rows/order-row'
import { SearchForm } from '@/components/admin/search-form'
import { EmptyState } from '@/components/ui/empty-state'
import { PageHeading } from '@/components/ui/page-heading'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readPage, readText, type UrlParameters } from '@/lib/search/url-parameters'
import { findListings, findMembers, findOrders } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import type { Runtime } from '@/server/platform/runtime'
import { titled } from '../titled'

export const generateMetadata = titled('Find')

const HINT = 'Try a name, an e-mail address, a phone number, an order number, or a listing’s title or link.'

async function results(runtime: Runtime, search: string, pages: UrlParameters) {
  const [members, orders, listings] = await Promise.all([
    findMembers(runtime, { search, page: readPage(pages.members) }),
    findOrders(runtime, { search, page: readPage(pages.orders) }),
    findListings(runtime, { search, page: readPage(pages.listings) }),
  ])
  if ([members, orders, listings].every(({ meta }) => meta.total === 0))
    return <EmptyState icon="search-01" title="Nothing matches" description={HINT} />

  const address = { path: adminRoutes.find, search }
  return (
    <>
      <RelatedRows title="Members" list={members} row={memberRow} {...address} />
      <RelatedRows title="Orders" list={orders} row={orderRow} {...address} />
      <RelatedRows title="Listings" list={listings} row={listingRow} {...address} />
    </>
  )
}

export default async function FindPage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const parameters = await searchParams
  const search = readText(parameters.search)
  return (
    <div className="space-y-6">
      <PageHeading title="Find" />
      <SearchForm
        action={adminRoutes.find}
        label="Find a member, order or listing"
        search={search}
        autoFocus={!search}
      />
      {search ? await results(runtime, search, parameters) : <p className="text-muted">{HINT}</p>}
    </div>
  )
}
