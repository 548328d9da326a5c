import { useId, type ReactNode } from 'react'
import { Card } from '@/components/ui/card'

interface OrderSectionProps {
  title: string
  /** Sits opposite the title: a badge, a note or a small button. */
  aside?: ReactNode
  children: ReactNode
}

export function OrderSection({ title, aside, children }: OrderSectionProps) {
  const titleId = useId()
  return (
    <Card as="section" aria-labelledby={titleId} className="flex flex-col gap-4">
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
