import { ListPage } from '@/components/admin/list-page'
import { listingRow } from '@/components/admin/rows/listing-row'
import { LISTING_FILTERS } from '@/lib/admin/console'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { findListings } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readListQuery } from '../read-address'
import { titled } from '../titled'

export const generateMetadata = titled('Listings')

export default async function ListingsPage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const query = readListQuery(await searchParams, LISTING_FILTERS)
  return (
    <ListPage
      title="Listings"
      path={adminRoutes.listings}
      placeholder="Title, brand, link or number"
      filters={{ live: 'Live', draft: 'Drafts', taken_down: 'Taken down' }}
      query={query}
      list={await findListings(runtime, query)}
      row={listingRow}
    />
  )
}
