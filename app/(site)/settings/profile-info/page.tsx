import type { Metadata } from 'next'
import { ProfileInfo } from '@/components/accounts/settings/profile-info'
import { SettingsTabs } from '@/components/accounts/settings/settings-tabs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Profile info', robots: { index: false } }

export default async function ProfileInfoPage() {
  await memberPageContext()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <SettingsTabs current={routes.profileInfo} />
      <PageHeading
        title="Profile info"
        description="Who you are, and what you offer students."
        className="mb-8"
      />
      <ProfileInfo />
    </Container>
  )
}
