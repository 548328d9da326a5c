'use client'

import { LinkTabs } from '@/components/ui/link-tabs'
import { routes } from '@/lib/routes/routes'

const PAGES = [
  { label: 'Account', href: routes.account },
  { label: 'Profile info', href: routes.profileInfo },
  { label: 'Notifications', href: routes.notifications },
  { label: 'Insurance', href: routes.insurance },
  { label: 'Payouts', href: routes.payouts },
]

/** The tabs are wider than a phone. Only their strip is scrolled, so that a link to a card still lands on it. */
function centreCurrentTab(frame: HTMLElement | null) {
  const strip = frame?.querySelector('nav')
  const tab = strip?.querySelector<HTMLElement>('[aria-current]')
  if (strip && tab) strip.scrollLeft = tab.offsetLeft + (tab.offsetWidth - strip.clientWidth) / 2
}

export function SettingsTabs({ current }: { current: string }) {
  const tabs = PAGES.map((page) => ({ ...page, current: page.href === current }))
  return (
    <div ref={centreCurrentTab} className="relative mb-8">
      <LinkTabs label="Settings" tabs={tabs} />
    </div>
  )
}
