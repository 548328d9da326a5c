import clsx from 'clsx'
import type { ReactNode } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Card } from '@/components/ui/card'

export function Rows({ children }: { children: ReactNode }) {
  return (
    <Card className="overflow-hidden p-0">
      <ul className="divide-y">{children}</ul>
    </Card>
  )
}

const TITLE_STYLE = 'mt-0.5 line-clamp-2'

interface RowProps {
  /** Makes the whole row a link. */
  href?: string
  picture?: ReactNode
  title: ReactNode
  badge?: ReactNode
  /** A figure or a time, at the far end. */
  end?: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

export function Row({ href, picture, title, badge, end, actions, children }: RowProps) {
  return (
    <li
      className={clsx(
        'relative flex items-start gap-3 px-4 py-3.5 text-sm sm:gap-4 sm:px-5',
        href && 'hover:bg-canvas',
      )}
    >
      {picture}
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-y-1 sm:grid-cols-[minmax(0,1fr)_auto]">
        <div className="space-y-1 wrap-anywhere">
          <div className="flex items-start gap-2 font-semibold">
            {href ? (
              <AppLink href={href} className={clsx(TITLE_STYLE, 'rounded-xs after:absolute after:inset-0')}>
                {title}
              </AppLink>
            ) : (
              <span className={TITLE_STYLE}>{title}</span>
            )}
            {badge && <div className="flex shrink-0 gap-2">{badge}</div>}
          </div>
          <div className="space-y-1 text-ink-soft empty:hidden">{children}</div>
        </div>
        {end && (
          <div className="flex flex-wrap gap-x-3 gap-y-1 text-muted tabular-nums sm:flex-col sm:items-end sm:pt-0.5 sm:pl-6">
            {end}
          </div>
        )}
        {actions && <div className="relative col-span-full flex w-fit flex-wrap gap-2 pt-1.5">{actions}</div>}
      </div>
    </li>
  )
}
