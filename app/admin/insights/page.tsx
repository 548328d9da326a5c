import { InsightCharts } from '@/components/admin/books/insight-charts'
import { LinkTabs } from '@/components/ui/link-tabs'
import { PageHeading } from '@/components/ui/page-heading'
import { insightsQuery } from '@/lib/api/contracts/books'
import { DEFAULT_PERIOD, PERIOD_RULES, PERIODS } from '@/lib/books/periods'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readInsights } from '@/server/books'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { titled } from '../titled'

export const generateMetadata = titled('Insights')

export default async function InsightsPage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const { period } = insightsQuery.catch({ period: DEFAULT_PERIOD }).parse(await searchParams)
  const tabs = PERIODS.map((choice) => ({
    label: PERIOD_RULES[choice].name,
    href: `${adminRoutes.insights}?period=${choice}`,
    current: choice === period,
  }))
  return (
    <div className="space-y-6">
      <PageHeading title="Insights" description="Up to today, by Melbourne’s clock." />
      <LinkTabs label="Period" tabs={tabs} />
      <InsightCharts insights={await readInsights(runtime, period)} currency={runtime.config.currency} />
    </div>
  )
}
