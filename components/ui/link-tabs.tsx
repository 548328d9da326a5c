import clsx from 'clsx'
import { AppLink } from './app-link'
import { CountBadge } from './count-badge'

interface LinkTabsProps {
  /** Names the navigation for screen readers. */
  label: string
  tabs: readonly { label: string; href: string; current: boolean; count?: number }[]
  className?: string
}

export function LinkTabs({ label, tabs, className }: LinkTabsProps) {
  return (
    <nav
      aria-label={label}
      className={clsx(
        'overflow-x-auto [background-attachment:local,local,scroll,scroll] max-md:bg-scroll-edges',
        className,
      )}
    >
      <ul className="flex min-w-max gap-1 border-b sm:gap-4">
        {tabs.map((tab) => (
          <li key={tab.href}>
            <AppLink
              href={tab.href}
              aria-current={tab.current ? 'page' : undefined}
              className={clsx(
                '-mb-px flex h-12 min-w-touch items-center justify-center gap-2 rounded-t-lg border-b-2 px-2 text-sm font-semibold -outline-offset-2 transition-colors',
                tab.current ? 'border-accent text-accent' : 'border-transparent text-muted hover:text-ink',
              )}
            >
              {tab.label} <CountBadge count={tab.count ?? 0} />
            </AppLink>
          </li>
        ))}
      </ul>
    </nav>
  )
}
