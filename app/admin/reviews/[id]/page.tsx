import { notFound } from 'next/navigation'
import { ModerationAction } from '@/components/admin/actions/moderation-action'
import { DetailsCard } from '@/components/admin/details-card'
import { FileLayout } from '@/components/admin/file-layout'
import { RelatedRows } from '@/components/admin/related-rows'
import { ReviewCard } from '@/components/admin/review-card'
import { auditRow } from '@/components/admin/rows/audit-row'
import { reportRow } from '@/components/admin/rows/report-row'
import { StateBadge } from '@/components/admin/state-badge'
import { TakedownNotice } from '@/components/admin/takedown-notice'
import { When } from '@/components/admin/when'
import { TextLink } from '@/components/ui/text-link'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readPage } from '@/lib/search/url-parameters'
import { findReviewDetails, listReportsOn } from '@/server/admin'
import { listActions } from '@/server/audit'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readId } from '../../read-address'
import { titled } from '../../titled'

export const generateMetadata = titled('Review')

export default async function ReviewPage({ params, searchParams }: RouteProps<'id'>) {
  const { runtime } = await operatorPageContext()
  const id = readId((await params).id)
  const review = (await findReviewDetails(runtime, id)) ?? notFound()
  const pages = await searchParams
  const reports = await listReportsOn(runtime, 'review', id, readPage(pages.reports))
  const history = await listActions(runtime, {
    filter: 'review',
    subjectId: id,
    page: readPage(pages.history),
  })
  const { author, subject, takedownReason } = review
  const details = {
    By: <TextLink href={adminRoutes.member(author.id)}>{author.name}</TextLink>,
    About: <TextLink href={adminRoutes.member(subject.id)}>{subject.name}</TextLink>,
    Order: <TextLink href={adminRoutes.order(review.orderId)}>See the order</TextLink>,
    Written: <When at={review.createdAt} />,
  }

  return (
    <FileLayout
      parent={{ label: author.name, href: adminRoutes.member(author.id) }}
      reference={`Review ${id}`}
      badges={<StateBadge state={takedownReason ? 'taken_down' : 'live'} />}
      actions={<ModerationAction name={takedownReason ? 'restoreReview' : 'takeDownReview'} id={id} />}
      aside={<DetailsCard details={details} />}
    >
      <TakedownNotice reason={takedownReason} />
      <ReviewCard review={review} />
      <RelatedRows title="Reports" path={adminRoutes.review(id)} list={reports} row={reportRow} />
      <RelatedRows title="History" path={adminRoutes.review(id)} list={history} row={auditRow} />
    </FileLayout>
  )
}
