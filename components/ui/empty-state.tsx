import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Icon } from './icon'
import type { IconName } from './icon-names'

interface EmptyStateProps {
  icon: IconName
  title: ReactNode
  description?: ReactNode
  /** The one obvious thing to do next. */
  action?: ReactNode
  headingAs?: 'h1' | 'h2' | 'h3'
  className?: string
}

export function EmptyState({
  icon,
  title,
  description,
  action,
  headingAs: Heading = 'h2',
  className,
}: EmptyStateProps) {
  return (
    <div className={clsx('flex flex-col items-center px-4 text-center preset:py-16', className)}>
      <span className="grid size-16 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon name={icon} className="size-7" />
      </span>
      <Heading className="mt-6 text-heading text-balance">{title}</Heading>
      {description && <p className="mt-2 max-w-md text-pretty text-muted">{description}</p>}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-3 *:grow">{action}</div>}
    </div>
  )
}
