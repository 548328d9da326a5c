import clsx from 'clsx'
import { useId, type ReactNode } from 'react'
import { Card } from '@/components/ui/card'

interface OrderSectionProps {
  title: string
  /** Sits opposite the title: a badge, a note or a small button. */
  aside?: ReactNode
  className?: string
  children: ReactNode
}

export function OrderSection({ title, aside, className, children }: OrderSectionProps) {
  const titleId = useId()
  return (
    <Card as="section" aria-labelledby={titleId} className={clsx('space-y-4', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 id={titleId} className="text-subheading">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </Card>
  )
}
