import type { ReactNode } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Container } from '@/components/ui/container'
import { Icon } from '@/components/ui/icon'

interface HomeSectionProps {
  title: string
  more?: { label: string; href: string }
  children: ReactNode
}

export function HomeSection({ title, more, children }: HomeSectionProps) {
  return (
    <Container as="section">
      <div className="mb-6 flex items-baseline justify-between gap-4">
        <h2 className="text-title text-balance max-sm:text-heading">{title}</h2>
        {more && (
          <AppLink
            href={more.href}
            className="flex shrink-0 items-center gap-1.5 rounded-xs py-1 text-sm font-semibold text-accent underline-offset-4 hover:underline"
          >
            {more.label}
            <Icon name="arrow-right-02" className="size-4 stroke-2" />
          </AppLink>
        )}
      </div>
      {children}
    </Container>
  )
}
