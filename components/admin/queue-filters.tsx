import clsx from 'clsx'
import { AppLink } from '@/components/ui/app-link'
import type { CaseKind } from '@/lib/admin/console'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { withParameters } from '@/lib/search/url-parameters'
import { groupDigits } from '@/lib/text/group-digits'
import { CASE_LOOKS } from './case-looks'

interface QueueFiltersProps {
  counts: { kind: CaseKind; count: number }[]
  total: number
  filter?: CaseKind
}

export function QueueFilters({ counts, total, filter }: QueueFiltersProps) {
  return (
    <nav aria-label="Kinds of case">
      <ul className="grid grid-cols-3 gap-2 md:grid-cols-5 2xl:grid-cols-9">
        {[{ kind: undefined, count: total }, ...counts].map(({ kind, count }) => (
          <li key={kind ?? 'all'}>
            <AppLink
              href={withParameters(adminRoutes.queue, { filter: kind })}
              scroll={false}
              aria-current={kind === filter ? 'page' : undefined}
              className="flex h-full flex-col justify-between gap-0.5 rounded-control border bg-surface px-3 py-2 text-xs font-medium text-ink-soft hover:border-ink/40 aria-[current]:border-accent aria-[current]:text-accent aria-[current]:ring-1 aria-[current]:ring-accent"
            >
              {kind ? CASE_LOOKS[kind].plural : 'Everything'}{' '}
              <span className={clsx('text-lg tabular-nums', count > 0 ? 'font-bold' : 'text-muted')}>
                {groupDigits(count)}
              </span>
            </AppLink>
          </li>
        ))}
      </ul>
    </nav>
  )
}
