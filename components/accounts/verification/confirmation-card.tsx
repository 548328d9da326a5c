import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Card } from '@/components/ui/card'

interface ConfirmationCardProps {
  id: string
  title: string
  reason: string
  isConfirmed: boolean
  /** Nothing is amiss while it is unconfirmed. */
  isOptional?: boolean
  children: ReactNode
}

export function ConfirmationCard({
  id,
  title,
  reason,
  isConfirmed,
  isOptional,
  children,
}: ConfirmationCardProps) {
  return (
    <Card as="section" id={id} aria-label={`${title} confirmation`} className="scroll-mt-24">
      <div className="flex items-center justify-between gap-4">
        <h2 className="text-subheading">{title}</h2>
        {isConfirmed ? (
          <Badge tone="success" icon="tick-02">
            Confirmed
          </Badge>
        ) : isOptional ? (
          <Badge>Optional</Badge>
        ) : (
          <Badge tone="warning" icon="alert-circle">
            Not confirmed
          </Badge>
        )}
      </div>
      <p className="mt-1 text-sm text-pretty text-muted">{reason}</p>
      <div className="mt-4 space-y-4">{children}</div>
    </Card>
  )
}
