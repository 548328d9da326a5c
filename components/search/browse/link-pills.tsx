import clsx from 'clsx'
import { AppLink } from '@/components/ui/app-link'
import type { BrowseLink } from '@/lib/search/browse-links'

function Pills({ links, className }: { links: BrowseLink[]; className: string }) {
  return (
    <ul className={clsx('flex gap-2 empty:hidden', className)}>
      {links.map(({ label, href, total }) => (
        <li key={href} className="max-w-full shrink-0">
          <AppLink
            href={href}
            className="flex min-h-touch items-center gap-2 rounded-full border bg-surface px-4 text-sm font-semibold transition-colors hover:border-accent hover:text-accent"
          >
            <span className="truncate">{label}</span>{' '}
            <span className="font-normal text-muted tabular-nums">{total}</span>
          </AppLink>
        </li>
      ))}
    </ul>
  )
}

/** On a phone they scroll in one row, which keeps the listings under them on the first screen. */
export function LinkPills({ links }: { links: BrowseLink[] }) {
  return (
    <Pills
      links={links}
      className="max-sm:-mx-4 max-sm:-mt-2 max-sm:mb-5 max-sm:overflow-x-auto max-sm:px-4 max-sm:py-1 sm:flex-wrap"
    />
  )
}

export function LinkSection({ title, links }: { title: string; links: BrowseLink[] }) {
  if (links.length === 0) return null
  return (
    <section>
      <h2 className="mb-4 text-subheading">{title}</h2>
      <Pills links={links} className="flex-wrap" />
    </section>
  )
}
