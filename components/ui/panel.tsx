import clsx from 'clsx'
import { useId, type ReactNode } from 'react'
import { Card } from '@/components/ui/card'

interface PanelProps {
  title: string
  /** The one number that sums the panel up. */
  figure?: string
  description?: ReactNode
  action?: ReactNode
  children?: ReactNode
}

export function Panel({ title, figure, description, action, children }: PanelProps) {
  const headingId = useId()
  return (
    <Card as="section" aria-labelledby={headingId} className="min-w-0 space-y-5">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
        <div className={clsx('min-w-0 flex-1', description && 'basis-48')}>
          <h2 id={headingId} className={figure ? 'text-sm font-semibold text-ink-soft' : 'text-subheading'}>
            {title}
          </h2>
          {figure && <p className="mt-1 text-heading tabular-nums">{figure}</p>}
          {description && <p className="mt-1 max-w-2xl text-sm text-pretty text-muted">{description}</p>}
        </div>
        {action && <div className={description ? undefined : '-my-1.5'}>{action}</div>}
      </div>
      {children}
    </Card>
  )
}
