import { Row } from '@/components/admin/row'
import { StateBadge } from '@/components/admin/state-badge'
import { When } from '@/components/admin/when'
import { adminRoutes } from '@/lib/admin-routes'
import type { ReportFile } from '@/lib/console-files'
import { REPORT_REASON_LABELS } from '@/lib/reports'

export const reportRow = ({ id, subject, reporter, reason, outcome, createdAt }: ReportFile) => (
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
