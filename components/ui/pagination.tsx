import clsx from 'clsx'
import type { Page } from '@/lib/api/envelope'
import { AppLink } from './app-link'
import { Icon } from './icon'

const CELL = 'grid h-touch min-w-touch place-items-center rounded-full px-2 text-sm font-semibold'

interface PaginationProps {
  meta: Pick<Page<unknown>['meta'], 'current_page' | 'last_page'>
  hrefFor: (page: number) => string
  className?: string
}

export function Pagination({ meta, hrefFor, className }: PaginationProps) {
  const { current_page: page, last_page: pageCount } = meta
  if (pageCount <= 1) return null
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter(
    (number) => number >= 1 && number <= pageCount,
  )

  return (
    <nav aria-label="Pagination" className={clsx('flex items-center justify-center gap-1', className)}>
      <Step direction="prev" href={page > 1 ? hrefFor(page - 1) : null} />
      <p className="px-4 text-sm font-semibold sm:hidden">
        Page {page} of {pageCount}
      </p>
      <ul className="flex gap-1 max-sm:hidden">
        {shown.map((number) => (
          <li key={number} className="flex gap-1">
            {number > 1 && !shown.includes(number - 1) && (
              <span aria-hidden className={clsx(CELL, 'text-muted')}>
                …
              </span>
            )}
            <AppLink
              href={hrefFor(number)}
              aria-label={`Page ${number}`}
              aria-current={number === page ? 'page' : undefined}
              className={clsx(CELL, number === page ? 'bg-ink text-white' : 'hover:bg-ink/6')}
            >
              {number}
            </AppLink>
          </li>
        ))}
      </ul>
      <Step direction="next" href={page < pageCount ? hrefFor(page + 1) : null} />
    </nav>
  )
}

const STEPS = {
  prev: { label: 'Previous page', icon: 'arrow-left-01' },
  next: { label: 'Next page', icon: 'arrow-right-01' },
} as const

function Step({ direction, href }: { direction: keyof typeof STEPS; href: string | null }) {
  const { label, icon } = STEPS[direction]
  if (href === null) {
    return (
      <span className={clsx(CELL, 'opacity-35')}>
        <Icon name={icon} />
      </span>
    )
  }
  return (
    <AppLink href={href} rel={direction} aria-label={label} className={clsx(CELL, 'hover:bg-ink/6')}>
      <Icon name={icon} />
    </AppLink>
  )
}
