import { AppLink } from '@/components/ui/app-link'
import { Icon } from '@/components/ui/icon'
import { TextLink } from '@/components/ui/text-link'
import { routes } from '@/lib/routes/routes'
import type { AppliedFilter } from '@/lib/search/search-labels'

export function FilterChips({ filters }: { filters: AppliedFilter[] }) {
  if (filters.length === 0) return null
  return (
    <ul aria-label="Applied filters" className="flex flex-wrap items-center gap-2 text-sm">
      {filters.map(({ label, pathWithout }) => (
        <li key={pathWithout} className="max-w-full">
          <AppLink
            href={pathWithout}
            aria-label={`Remove filter: ${label}`}
            className="flex min-h-9 items-center gap-1.5 rounded-full bg-accent-soft pr-2.5 pl-3.5 font-semibold text-accent transition-colors hover:bg-accent hover:text-white"
          >
            <span className="truncate">{label}</span>
            <Icon name="cancel-01" className="size-4 stroke-2" />
          </AppLink>
        </li>
      ))}
      {filters.length > 1 && (
        <li className="px-2">
          <TextLink href={routes.search} className="text-ink">
            Clear all
          </TextLink>
        </li>
      )}
    </ul>
  )
}
