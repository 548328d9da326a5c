import type { Metadata } from 'next'
import { SettingsTabs } from '@/components/accounts/settings/settings-tabs'
import { NotificationSettings } from '@/components/notifications/notification-settings'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { memberPageContext } from '@/server/flows/page-context'
import { readNotificationSettings } from '@/server/notifications'

export const metadata: Metadata = { title: 'Notifications', robots: { index: false } }

export default async function NotificationsPage() {
  const { runtime, member } = await memberPageContext()
  return (
    <Container size="narrow" className="py-8 lg:py-12">
      <SettingsTabs current={routes.notifications} />
      <PageHeading
        title="Notifications"
        description="Choose how you hear from us. Changes are saved as you make them."
        className="mb-8"
      />
      <NotificationSettings initial={await readNotificationSettings(runtime, member)} />
    </Container>
  )
}
