'use client'

import { usePathname } from 'next/navigation'
import { AppLink } from '@/components/ui/app-link'
import { CountBadge } from '@/components/ui/count-badge'
import { Icon } from '@/components/ui/icon'
import type { IconName } from '@/components/ui/icon-names'
import { adminRoutes } from '@/lib/routes/admin-routes'

const SECTIONS: { href: string; icon: IconName; label: string }[] = [
  { href: adminRoutes.queue, icon: 'inbox', label: 'Queue' },
  { href: adminRoutes.orders, icon: 'package', label: 'Orders' },
  { href: adminRoutes.members, icon: 'user-group', label: 'Members' },
  { href: adminRoutes.listings, icon: 'camera-01', label: 'Listings' },
  { href: adminRoutes.insights, icon: 'chart-histogram', label: 'Insights' },
  { href: adminRoutes.books, icon: 'wallet-01', label: 'Books' },
  { href: adminRoutes.content, icon: 'pencil-edit-02', label: 'Content' },
  { href: adminRoutes.audit, icon: 'clock-01', label: 'Audit log' },
]

/** On a phone the row scrolls sideways, and the current section may start beyond its edge. */
function reveal(link: HTMLAnchorElement | null) {
  const row = link?.closest('nav')
  if (link && row) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.offsetWidth) / 2
}

const isInQueue = (path: string) =>
  path === adminRoutes.queue || path.startsWith(`${adminRoutes.queue}/reports/`)

export function ConsoleNavigation({ waiting }: { waiting: number }) {
  const pathname = usePathname()
  const current = SECTIONS.findLast(({ href }) =>
    href === adminRoutes.queue ? isInQueue(pathname) : pathname.startsWith(href),
  )

  return (
    <nav aria-label="Console" className="relative overflow-x-auto">
      <ul className="flex min-w-max gap-1 px-3 pb-2 lg:flex-col">
        {SECTIONS.map(({ href, icon, label }) => (
          <li key={href}>
            <AppLink
              href={href}
              ref={href === current?.href ? reveal : undefined}
              aria-current={href === current?.href ? 'page' : undefined}
              className="flex min-h-touch items-center gap-2 rounded-control px-3 text-sm font-semibold text-ink-soft -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent lg:gap-3"
            >
              <Icon name={icon} />
              {label}
              {href === adminRoutes.queue && (
                <CountBadge count={waiting} label="waiting" className="ml-auto" />
              )}
            </AppLink>
          </li>
        ))}
      </ul>
    </nav>
  )
}
