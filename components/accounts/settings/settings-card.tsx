import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'

interface SettingsCardProps {
  title: string
  description: ReactNode
  badge?: ReactNode
  children: ReactNode
}

export function SettingsCard({ title, description, badge, children }: SettingsCardProps) {
  return (
    <Card as="section" aria-label={title}>
      <div className="flex items-center justify-between gap-4">
        <h2 className="text-subheading">{title}</h2>
        {badge}
      </div>
      <p className="mt-1 mb-5 text-sm text-pretty text-muted">{description}</p>
      {children}
    </Card>
  )
}
