import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { LinkTabs } from '@/components/ui/link-tabs'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'

const PAGES = [
  { label: 'Overview', href: routes.profile },
  { label: 'Listings', href: routes.profileListings },
  { label: 'Reviews', href: routes.profileReviews },
]

interface OwnProfileFrameProps {
  slug: string
  current: string
  children: ReactNode
}

export function OwnProfileFrame({ slug, current, children }: OwnProfileFrameProps) {
  const tabs = PAGES.map((page) => ({ ...page, current: page.href === current }))
  return (
    <Container className="py-8 lg:py-12">
      <PageHeading
        title="Your profile"
        action={
          <div className="flex gap-2">
            <ButtonLink href={routes.user(slug)} variant="secondary" size="sm" icon="view">
              Public view
            </ButtonLink>
            <ButtonLink href={routes.profileInfo} variant="secondary" size="sm" icon="pencil-edit-02">
              Edit profile
            </ButtonLink>
          </div>
        }
      />
      <LinkTabs label="Your profile" tabs={tabs} className="mt-4 mb-8" />
      {children}
    </Container>
  )
}
