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
      <div className="min-w-0 flex-1 space-y-1 gap-x-6 sm:flex sm:space-y-0">
        <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1 font-semibold">
            {href ? (
              <AppLink href={href} className="rounded-xs after:absolute after:inset-0">
                {title}
              </AppLink>
            ) : (
              title
            )}
            {badge}
          </div>
          <div className="space-y-1 text-ink-soft empty:hidden">{children}</div>
          {actions && <div className="relative flex w-fit flex-wrap gap-2 pt-1.5">{actions}</div>}
        </div>
        {end && (
          <div className="flex shrink-0 flex-wrap gap-x-3 gap-y-1 text-muted tabular-nums sm:flex-col sm:items-end sm:pt-0.5">
            {end}
          </div>
        )}
      </div>
    </li>
  )
}
