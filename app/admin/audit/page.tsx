import { ListPage } from '@/components/admin/list-page'
import { auditRow } from '@/components/admin/rows/audit-row'
import { AUDIT_SUBJECTS, type AuditSubject } from '@/lib/audit/audit'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { listActions } from '@/server/audit'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readListQuery } from '../read-address'
import { titled } from '../titled'

export const generateMetadata = titled('Audit log')

const FILTERS: Record<AuditSubject, string> = {
  order: 'Orders',
  payment: 'Payments',
  member: 'Members',
  listing: 'Listings',
  review: 'Reviews',
  report: 'Reports',
  enquiry: 'Messages',
  content: 'Content',
  books: 'Books',
}

export default async function AuditPage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const { filter, page } = readListQuery(await searchParams, AUDIT_SUBJECTS)
  return (
    <ListPage
      title="Audit log"
      description="What operators have done, newest first, in Melbourne time. Entries cannot be changed or removed."
      path={adminRoutes.audit}
      filters={FILTERS}
      query={{ filter }}
      list={await listActions(runtime, { filter, page })}
      row={auditRow}
    />
  )
}
