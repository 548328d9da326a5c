import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { pageContext } from '@/server/flows/page-context'

export { metadata } from '../not-found'

/** For the operator only. The layout gives anyone else the site's own 404, yet this is still sent along with it. */
export default async function NotInConsole() {
  if (!(await pageContext()).member?.isOperator) return null
  return (
    <EmptyState
      icon="search-01"
      headingAs="h1"
      title="There is no such record"
      description="It may have been deleted, or the address may be wrong."
      action={<ButtonLink href={adminRoutes.find}>Find something else</ButtonLink>}
    />
  )
}
