import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'

interface AuthCardProps {
  title: string
  description: ReactNode
  /** The other way on, below the card. */
  aside?: ReactNode
  children: ReactNode
}

export function AuthCard({ title, description, aside, children }: AuthCardProps) {
  return (
    <Container className="max-w-xl py-8 sm:py-16">
      <Card className="p-5 sm:p-10">
        <PageHeading title={title} description={description} className="mb-8" />
        {children}
      </Card>
      {aside && <p className="mt-6 text-center text-sm text-balance text-muted">{aside}</p>}
    </Container>
  )
}
