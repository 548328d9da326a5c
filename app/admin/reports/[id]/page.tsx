import { notFound } from 'next/navigation'
import { ModerationAction } from '@/components/admin/actions/moderation-action'
import { DetailsCard } from '@/components/admin/details-card'
import { FileLayout } from '@/components/admin/file-layout'
import { StateBadge } from '@/components/admin/state-badge'
import { When } from '@/components/admin/when'
import { OrderSection } from '@/components/orders/order-section'
import { Quotation } from '@/components/ui/quotation'
import { TextLink } from '@/components/ui/text-link'
import { REPORT_REASON_LABELS } from '@/lib/admin/reports'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readPage } from '@/lib/search/url-parameters'
import { findReportDetails } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readId } from '../../read-address'
import { titled } from '../../titled'
import { reportedSubject } from './reported-subject'

export const generateMetadata = titled('Report')

export default async function ReportPage({ params, searchParams }: RouteProps<'id'>) {
  const { runtime } = await operatorPageContext()
  const id = readId((await params).id)
  const report = (await findReportDetails(runtime, id)) ?? notFound()
  const { subject, reporter, author, outcome, excerpt } = report
  const { isGone, action, content } = await reportedSubject(runtime, report, {
    path: adminRoutes.report(id),
    page: readPage((await searchParams).messages),
  })
  const link = (label: string) =>
    !isGone && <TextLink href={adminRoutes[subject](report.subjectId)}>{label}</TextLink>
  const details = {
    Listing: subject === 'listing' && link(excerpt.split('\n')[0] ?? ''),
    Review: subject === 'review' && link(`Review ${report.subjectId}`),
    Member: <TextLink href={adminRoutes.member(author.id)}>{author.name}</TextLink>,
    'Reported by': <TextLink href={adminRoutes.member(reporter.id)}>{reporter.name}</TextLink>,
    Sent: <When at={report.createdAt} />,
  }

  return (
    <FileLayout
      parent={{ label: 'Queue', href: adminRoutes.queue }}
      reference={`Report ${id}`}
      title={`Report on a ${subject}`}
      badges={<StateBadge state={outcome ?? 'open'} />}
      actions={
        !outcome && (
          <>
            {action}
            <ModerationAction name="dismissReport" id={id} />
          </>
        )
      }
      aside={<DetailsCard details={details} />}
    >
      <OrderSection title={REPORT_REASON_LABELS[report.reason]}>
        {report.details ? (
          <Quotation text={report.details} />
        ) : (
          <p className="text-sm text-muted">They gave no details.</p>
        )}
      </OrderSection>
      {content}
    </FileLayout>
  )
}
