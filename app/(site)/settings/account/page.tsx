import type { Metadata } from 'next'
import { AccountSettings } from '@/components/account/account-settings'
import { SettingsTabs } from '@/components/settings/settings-tabs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Account settings', robots: { index: false } }

export default async function AccountPage() {
  await memberPageContext()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <SettingsTabs current={routes.account} />
      <PageHeading
        title="Account"
        description="Your details, and what you have confirmed."
        className="mb-8"
      />
      <AccountSettings />
    </Container>
  )
}
