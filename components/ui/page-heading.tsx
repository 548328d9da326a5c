import clsx from 'clsx'
import type { ReactNode } from 'react'

interface PageHeadingProps {
  title: ReactNode
  description?: ReactNode
  action?: ReactNode
  className?: string
}

export function PageHeading({ title, description, action, className }: PageHeadingProps) {
  return (
    <div className={clsx('flex flex-wrap items-end justify-between gap-4', className)}>
      <div className="min-w-0">
        <h1 className="text-title text-balance">{title}</h1>
        {description && <p className="mt-2 max-w-2xl text-pretty text-muted">{description}</p>}
      </div>
      {action}
    </div>
  )
}
