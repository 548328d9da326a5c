import { Row } from '@/components/admin/row'
import { StateBadge } from '@/components/admin/state-badge'
import { When } from '@/components/admin/when'
import { REPORT_REASON_LABELS } from '@/lib/admin/reports'
import type { DetailedReport } from '@/lib/admin/subject-details'
import { adminRoutes } from '@/lib/routes/admin-routes'

export const reportRow = ({ id, subject, reporter, reason, outcome, createdAt }: DetailedReport) => (
  <Row
    key={id}
    href={adminRoutes.report(id)}
    title={REPORT_REASON_LABELS[reason]}
    badge={<StateBadge state={outcome ?? 'open'} />}
    end={<When at={createdAt} />}
  >
    {reporter.name} reported a {subject}
  </Row>
)
