import { ListPage } from '@/components/admin/list-page'
import { memberRow } from '@/components/admin/rows/member-row'
import { MEMBER_FILTERS } from '@/lib/admin/console'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { findMembers } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readListQuery } from '../read-address'
import { titled } from '../titled'

export const generateMetadata = titled('Members')

export default async function MembersPage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const query = readListQuery(await searchParams, MEMBER_FILTERS)
  return (
    <ListPage
      title="Members"
      path={adminRoutes.members}
      placeholder="Name, e-mail, phone or number"
      filters={{ suspended: 'Suspended', unverified: 'Not verified', operators: 'Operators' }}
      query={query}
      list={await findMembers(runtime, query)}
      row={memberRow}
    />
  )
}
