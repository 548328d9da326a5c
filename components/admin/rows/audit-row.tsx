import { Row } from '@/components/admin/row'
import { When } from '@/components/admin/when'
import { Quotation } from '@/components/ui/quotation'
import type { AuditEntry } from '@/lib/api/contracts/console'
import type { AuditSubject } from '@/lib/audit/audit'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { withParameters } from '@/lib/search/url-parameters'

const PAGES: Partial<Record<AuditSubject, (id: string) => string>> = {
  order: adminRoutes.order,
  // A payment may never have become an order, so its link searches for one.
  payment: (search) => withParameters(adminRoutes.orders, { search }),
  member: adminRoutes.member,
  listing: adminRoutes.listing,
  review: adminRoutes.review,
  report: adminRoutes.report,
}

export const auditRow = ({ id, at, operator, action, subject, detail }: AuditEntry) => (
  <Row key={id} href={PAGES[subject.type]?.(subject.id)} title={action} end={<When at={at} />}>
    <p>
      {subject.label} · by {operator.name}
    </p>
    <Quotation text={detail} />
  </Row>
)
