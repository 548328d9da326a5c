import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'

interface DemoSectionProps {
  id: string
  title: string
  description: ReactNode
  children: ReactNode
}

export function DemoSection({ id, title, description, children }: DemoSectionProps) {
  return (
    <Card as="section" id={id} aria-labelledby={`${id}-title`} className="min-w-0 scroll-mt-4">
      <h2 id={`${id}-title`} className="text-subheading">
        {title}
      </h2>
      <p className="mt-1 mb-5 text-sm text-muted">{description}</p>
      {children}
    </Card>
  )
}
