import type { Metadata } from 'next'
import { PolicyCard } from '@/components/accounts/settings/policy-card'
import { RequirementsCard } from '@/components/accounts/settings/requirements-card'
import { SettingsTabs } from '@/components/accounts/settings/settings-tabs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { accountDayOf } from '@/lib/accounts/trust'
import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'
import { showPolicy } from '@/server/accounts'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Insurance', robots: { index: false } }

export default async function InsurancePage() {
  const { runtime, member } = await memberPageContext()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <SettingsTabs current={routes.insurance} />
      <PageHeading
        title="Insurance"
        description={`${BRAND_NAME} does not insure rentals. Members bring their own cover.`}
        className="mb-8"
      />
      <div className="space-y-6">
        <PolicyCard
          initialPolicy={await showPolicy(runtime, member)}
          today={accountDayOf(runtime.clock.now())}
        />
        <RequirementsCard
          saved={{
            requires_verified_renters: member.requiresVerifiedRenters,
            requires_insured_renters: member.requiresInsuredRenters,
          }}
        />
      </div>
    </Container>
  )
}
