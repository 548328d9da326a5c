import type { Metadata } from 'next'
import { Actions } from '@/components/shell/showcase/actions'
import { Calendars } from '@/components/shell/showcase/calendars'
import { Feedback } from '@/components/shell/showcase/feedback'
import { Forms } from '@/components/shell/showcase/forms'
import { Foundations } from '@/components/shell/showcase/foundations'
import { InputKinds } from '@/components/shell/showcase/input-kinds'
import { Navigation } from '@/components/shell/showcase/navigation'
import { Pictures } from '@/components/shell/showcase/pictures'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { todayIn } from '@/lib/calendar/day'
import type { RouteProps } from '@/lib/routes/route-props'
import { BRAND_NAME } from '@/lib/site/brand'
import { currentRuntime } from '@/server/platform/runtime'

export const metadata: Metadata = { title: 'Components', robots: { index: false } }

export default async function ComponentsPage({ searchParams }: RouteProps) {
  const { tab, page } = await searchParams
  return (
    <Container>
      <PageHeading
        title="Components"
        description={`The tokens and parts that every ${BRAND_NAME} screen is built from.`}
        className="py-10"
      />
      <Foundations />
      <Actions />
      <Forms />
      <InputKinds />
      <Calendars today={todayIn('Australia/Melbourne', currentRuntime().clock.now())} />
      <Pictures />
      <Feedback />
      <Navigation tab={tab?.toString()} page={Number(page)} />
    </Container>
  )
}
