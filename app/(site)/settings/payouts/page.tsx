import type { Metadata } from 'next'
import { SettingsTabs } from '@/components/accounts/settings/settings-tabs'
import { PayoutSettings } from '@/components/payments/payouts/payout-settings'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { memberPageContext } from '@/server/flows/page-context'
import { listPayouts, readPayoutBalance } from '@/server/payments'

export const metadata: Metadata = { title: 'Payouts', robots: { index: false } }

export default async function PayoutsPage({ searchParams }: RouteProps) {
  const { runtime, member } = await memberPageContext()
  const [payout = null] = await listPayouts(runtime, member)
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <SettingsTabs current={routes.payouts} />
      <PageHeading title="Payouts" description="How you are paid for what you lend." className="mb-8" />
      <PayoutSettings
        payout={payout}
        balance={await readPayoutBalance(runtime, member)}
        hasLinkExpired={(await searchParams).link === 'expired'}
      />
    </Container>
  )
}
