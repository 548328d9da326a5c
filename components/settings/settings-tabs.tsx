import { LinkTabs } from '@/components/ui/link-tabs'
import { routes } from '@/lib/routes'

const PAGES = [
  { label: 'Profile info', href: routes.profileInfo },
  { label: 'Account', href: routes.account },
  { label: 'Notifications', href: routes.notifications },
  { label: 'Insurance', href: routes.insurance },
  { label: 'Payouts', href: routes.payouts },
]

export function SettingsTabs({ current }: { current: string }) {
  const tabs = PAGES.map((page) => ({ ...page, current: page.href === current }))
  return <LinkTabs label="Settings" tabs={tabs} className="mb-8" />
}
