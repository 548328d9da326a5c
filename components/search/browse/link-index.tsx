import { AppLink } from '@/components/ui/app-link'
import { Card } from '@/components/ui/card'
import type { BrowseLink } from '@/lib/search/browse-links'

/** For a list that is too long to scan as pills. It reads down its columns. */
export function LinkIndex({ title, links }: { title: string; links: BrowseLink[] }) {
  if (links.length === 0) return null
  return (
    <section>
      <h2 className="mb-4 text-subheading">{title}</h2>
      <Card className="p-2 sm:p-4">
        <ul className="columns-2 gap-x-0 sm:gap-x-8 md:columns-3 lg:columns-4">
          {links.map(({ label, href, total }) => (
            <li key={href} className="break-inside-avoid">
              <AppLink
                href={href}
                className="flex min-h-touch items-center gap-2 rounded-lg px-2 text-sm font-semibold transition-colors hover:bg-sunken sm:px-3"
              >
                <span className="truncate">{label}</span>{' '}
                <span className="shrink-0 font-normal text-muted tabular-nums">{total}</span>
              </AppLink>
            </li>
          ))}
        </ul>
      </Card>
    </section>
  )
}
