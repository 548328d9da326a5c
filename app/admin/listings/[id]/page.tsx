import { notFound } from 'next/navigation'
import { ModerationAction } from '@/components/admin/actions/moderation-action'
import { FileLayout } from '@/components/admin/file-layout'
import { ListingContent, ListingParticulars } from '@/components/admin/listing-cards'
import { RelatedRows } from '@/components/admin/related-rows'
import { auditRow } from '@/components/admin/rows/audit-row'
import { orderRow } from '@/components/admin/rows/order-row'
import { reportRow } from '@/components/admin/rows/report-row'
import { StateBadge } from '@/components/admin/state-badge'
import { TakedownNotice } from '@/components/admin/takedown-notice'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readPage } from '@/lib/search/url-parameters'
import { findListingDetails, findOrders, listReportsOn } from '@/server/admin'
import { listActions } from '@/server/audit'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readId } from '../../read-address'
import { titled } from '../../titled'

export const generateMetadata = titled('Listing')

export default async function ListingPage({ params, searchParams }: RouteProps<'id'>) {
  const { runtime } = await operatorPageContext()
  const id = readId((await params).id)
  const listing = (await findListingDetails(runtime, id)) ?? notFound()
  const pages = await searchParams
  const [reports, history, orders] = await Promise.all([
    listReportsOn(runtime, 'listing', id, readPage(pages.reports)),
    listActions(runtime, { filter: 'listing', subjectId: id, page: readPage(pages.history) }),
    findOrders(runtime, { listingId: id, page: readPage(pages.orders) }),
  ])
  const path = adminRoutes.listing(id)

  return (
    <FileLayout
      parent={{ label: 'Listings', href: adminRoutes.listings }}
      reference={`Listing ${id}`}
      title={listing.name}
      badges={<StateBadge state={listing.state} />}
      actions={
        <ModerationAction name={listing.takedownReason ? 'restoreListing' : 'takeDownListing'} id={id} />
      }
      aside={<ListingParticulars listing={listing} />}
    >
      <TakedownNotice reason={listing.takedownReason} />
      <ListingContent listing={listing} />
      <RelatedRows title="Reports" path={path} list={reports} row={reportRow} />
      <RelatedRows title="History" path={path} list={history} row={auditRow} />
      <RelatedRows title="Orders" path={path} list={orders} row={orderRow} />
    </FileLayout>
  )
}
