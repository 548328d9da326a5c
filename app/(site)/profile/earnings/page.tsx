import type { Metadata } from 'next'
import { EarningsScreen } from '@/components/books/earnings/earnings-screen'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { earningsQuery } from '@/lib/api/contracts/books'
import type { RouteProps } from '@/lib/routes/route-props'
import { readEarnings } from '@/server/books'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Earnings', robots: { index: false } }

export default async function EarningsPage({ searchParams }: RouteProps) {
  const { runtime, member } = await memberPageContext()
  const query = earningsQuery.catch({ page: 1 }).parse(await searchParams)
  return (
    <Container className="max-w-4xl space-y-8 py-8 lg:py-12">
      <PageHeading title="Earnings" description="What you have been paid, and what is on its way." />
      <EarningsScreen
        earnings={await readEarnings(runtime, member, query)}
        currency={runtime.config.currency}
      />
    </Container>
  )
}
