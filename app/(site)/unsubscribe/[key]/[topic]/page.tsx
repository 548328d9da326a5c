import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { UnsubscribePrompt } from '@/components/notifications/unsubscribe-prompt'
import { Container } from '@/components/ui/container'
import type { RouteProps } from '@/lib/routes/route-props'
import { pageContext } from '@/server/flows/page-context'
import { findSubscription } from '@/server/notifications'

export const metadata: Metadata = { title: 'Unsubscribe', robots: { index: false }, referrer: 'origin' }

export default async function UnsubscribePage({ params }: RouteProps<'key' | 'topic'>) {
  const { runtime } = await pageContext()
  const link = await params
  const { topic, isOn } = (await findSubscription(runtime, link)) ?? notFound()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <UnsubscribePrompt linkKey={link.key} topic={topic} isOn={isOn} />
    </Container>
  )
}
