import type { Metadata } from 'next'
import { CalendarSync } from '@/components/calendar-sync/calendar-sync'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { readCalendarSync } from '@/server/calendar-sync'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Calendar sync', robots: { index: false } }

export default async function CalendarSyncPage() {
  const { runtime, member } = await memberPageContext()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <Breadcrumbs items={[{ label: 'Calendar', href: routes.calendar }, { label: 'Sync' }]} />
      <PageHeading
        title="Calendar sync"
        description="Keep one calendar, and let the others follow it."
        className="mt-2 mb-6"
      />
      <CalendarSync initial={await readCalendarSync(runtime, member.id)} />
    </Container>
  )
}
