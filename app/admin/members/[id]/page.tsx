import { notFound } from 'next/navigation'
import { ModerationAction } from '@/components/admin/actions/moderation-action'
import { FileLayout } from '@/components/admin/file-layout'
import { MemberDetails } from '@/components/admin/member-details'
import { MemberNotices } from '@/components/admin/member-notices'
import { RelatedRows } from '@/components/admin/related-rows'
import { auditRow } from '@/components/admin/rows/audit-row'
import { listingRow } from '@/components/admin/rows/listing-row'
import { MemberBadges } from '@/components/admin/rows/member-row'
import { orderRow } from '@/components/admin/rows/order-row'
import { reportRow } from '@/components/admin/rows/report-row'
import { reviewRow } from '@/components/admin/rows/review-row'
import { EmptyState } from '@/components/ui/empty-state'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readPage } from '@/lib/search/url-parameters'
import {
  findListings,
  findMemberDetails,
  findOrders,
  listReportsOn,
  listReviewsOfMember,
} from '@/server/admin'
import { listActions } from '@/server/audit'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readId } from '../../read-address'
import { titled } from '../../titled'

export const generateMetadata = titled('Member')

export default async function MemberPage({ params, searchParams }: RouteProps<'id'>) {
  const { runtime } = await operatorPageContext()
  const id = readId((await params).id)
  const member = (await findMemberDetails(runtime, id)) ?? notFound()
  const pages = await searchParams
  const lists = await Promise.all([
    listReportsOn(runtime, 'member', id, readPage(pages.reports)),
    listActions(runtime, { filter: 'member', subjectId: id, page: readPage(pages.history) }),
    findOrders(runtime, { memberId: id, page: readPage(pages.orders) }),
    findListings(runtime, { ownerId: id, page: readPage(pages.listings) }),
    listReviewsOfMember(runtime, id, readPage(pages.reviews)),
  ])
  const [reports, history, orders, listings, reviews] = lists
  const path = adminRoutes.member(id)

  return (
    <FileLayout
      parent={{ label: 'Members', href: adminRoutes.members }}
      reference={`Member ${id}`}
      title={member.name}
      badges={<MemberBadges member={member} />}
      actions={
        <>
          {member.mayBeVerified && !member.waitingCheck && (
            <ModerationAction name="approveIdentity" id={id} />
          )}
          {member.state === 'suspended' && <ModerationAction name="restoreMember" id={id} />}
          {!member.suspendedAt && !member.is_operator && member.state !== 'closed' && (
            <ModerationAction name="suspend" id={id} />
          )}
        </>
      }
      aside={<MemberDetails member={member} />}
    >
      <MemberNotices member={member} />
      <RelatedRows title="Reports" path={path} list={reports} row={reportRow} />
      <RelatedRows title="History" path={path} list={history} row={auditRow} />
      <RelatedRows title="Orders" path={path} list={orders} row={orderRow} />
      <RelatedRows title="Listings" path={path} list={listings} row={listingRow} />
      <RelatedRows title="Reviews" path={path} list={reviews} row={reviewRow} />
      {lists.every(({ meta }) => meta.total === 0) && (
        <EmptyState
          icon="user"
          title="No orders, listings or reports"
          description="What this member rents, lends or is reported for will be listed here."
          className="rounded-card border border-dashed"
        />
      )}
    </FileLayout>
  )
}
