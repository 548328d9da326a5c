import type { Metadata } from 'next'
import { DevicesCard } from '@/components/accounts/security/devices-card'
import { OwnDataCard } from '@/components/accounts/security/own-data-card'
import { PasswordCard } from '@/components/accounts/security/password-card'
import { SettingsTabs } from '@/components/accounts/settings/settings-tabs'
import { VerificationCards } from '@/components/accounts/verification/verification-cards'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { findClosingProblem } from '@/server/flows/close-account'
import { memberPageContext } from '@/server/flows/page-context'
import { canSendSms } from '@/server/platform/sms/sms-sender'

export const metadata: Metadata = { title: 'Account settings', robots: { index: false } }

export default async function AccountPage() {
  const { runtime, member } = await memberPageContext()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <SettingsTabs current={routes.account} />
      <PageHeading
        title="Account"
        description="What you have confirmed, and how you log in."
        className="mb-8"
      />
      <div className="space-y-6">
        <VerificationCards canSendSms={canSendSms(runtime.config)} />
        <PasswordCard />
        <DevicesCard />
        <OwnDataCard
          hasPassword={member.passwordHash !== null}
          closingProblem={await findClosingProblem(runtime.db, member.id)}
        />
      </div>
    </Container>
  )
}
