import clsx from 'clsx'
import type { ReactNode } from 'react'

interface ShowcaseSectionProps {
  title: string
  description: string
  className?: string
  children: ReactNode
}

export function ShowcaseSection({ title, description, className, children }: ShowcaseSectionProps) {
  return (
    <section className="grid gap-6 border-t py-10 lg:grid-cols-[15rem_1fr] lg:gap-12">
      <div>
        <h2 className="text-heading">{title}</h2>
        <p className="mt-2 text-sm text-muted">{description}</p>
      </div>
      <div className={clsx('min-w-0', className)}>{children}</div>
    </section>
  )
}
