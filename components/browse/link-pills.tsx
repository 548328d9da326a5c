import { AppLink } from '@/components/ui/app-link'
import type { BrowseLink } from '@/lib/search/browse-links'

export function LinkPills({ links }: { links: BrowseLink[] }) {
  return (
    <ul className="flex flex-wrap gap-2 empty:hidden">
      {links.map(({ label, href, total }) => (
        <li key={href} className="max-w-full">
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

export function LinkSection({ title, links }: { title: string; links: BrowseLink[] }) {
  if (links.length === 0) return null
  return (
    <section>
      <h2 className="mb-4 text-subheading">{title}</h2>
      <LinkPills links={links} />
    </section>
  )
}
