import type { Metadata } from 'next'
import { HelpCentre } from '@/components/content/help-centre'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { searchHelp } from '@/server/content'
import { pageContext } from '@/server/flows/page-context'

export const metadata: Metadata = {
  title: 'Help & support',
  description: 'Answers about prices, deposits, cancelling, listing your gear, payouts and claims.',
  alternates: { canonical: routes.help },
}

export default async function HelpPage({ searchParams }: RouteProps) {
  const { runtime } = await pageContext()
  const { q } = await searchParams
  const asked = typeof q === 'string' ? q.trim() : ''
  return <HelpCentre asked={asked} topics={await searchHelp(runtime, asked)} />
}
