import type { ReactNode } from 'react'
import { Card } from './card'
import { Container } from './container'
import { PageHeading } from './page-heading'

interface NarrowPageProps {
  title: string
  description: ReactNode
  /** The other way on, below the card. */
  aside?: ReactNode
  children: ReactNode
}

/** A page with one task, on a card in the middle. */
export function NarrowPage({ title, description, aside, children }: NarrowPageProps) {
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
