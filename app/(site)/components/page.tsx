import type { Metadata } from 'next'
import { Actions } from '@/components/showcase/actions'
import { Calendars } from '@/components/showcase/calendars'
import { Feedback } from '@/components/showcase/feedback'
import { Forms } from '@/components/showcase/forms'
import { Foundations } from '@/components/showcase/foundations'
import { InputKinds } from '@/components/showcase/input-kinds'
import { Navigation } from '@/components/showcase/navigation'
import { Pictures } from '@/components/showcase/pictures'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { BRAND_NAME } from '@/lib/brand'
import { todayIn } from '@/lib/calendar/day'
import { currentRuntime } from '@/server/platform/runtime'

export const metadata: Metadata = { title: 'Components', robots: { index: false } }

export default async function ComponentsPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string | string[] | undefined>>
}) {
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
