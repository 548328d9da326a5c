import { PagedRows } from '@/components/admin/paged-rows'
import { QueueFilters } from '@/components/admin/queue-filters'
import { CaseRow } from '@/components/admin/rows/case-row'
import { EmptyState } from '@/components/ui/empty-state'
import { PageHeading } from '@/components/ui/page-heading'
import { CASE_KINDS } from '@/lib/admin/console'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { withParameters } from '@/lib/search/url-parameters'
import { readQueue } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readListQuery } from './read-address'
import { titled } from './titled'

export const generateMetadata = titled('Queue')

export default async function QueuePage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const { filter, page } = readListQuery(await searchParams, CASE_KINDS)
  const { cases, counts, total } = await readQueue(runtime, { filter, page })
  const now = runtime.clock.now()

  return (
    <div className="space-y-6">
      <PageHeading title="Queue" description="Everything that needs a person, longest wait first." />
      <QueueFilters {...{ counts, total, filter }} />
      {cases.meta.total > 0 ? (
        <PagedRows
          list={cases}
          row={(item) => <CaseRow key={`${item.kind}-${item.id}`} item={item} now={now} />}
          hrefFor={(number) => withParameters(adminRoutes.queue, { filter, page: number })}
        />
      ) : (
        <EmptyState
          icon="checkmark-circle-02"
          title={filter ? 'None of these is waiting' : 'Nothing needs you'}
          description="A case comes here by itself, and leaves once it is dealt with."
        />
      )}
    </div>
  )
}
