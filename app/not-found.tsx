import type { Metadata } from 'next'
import { SiteFrame } from '@/components/shell/site-frame'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { routes } from '@/lib/routes'
import { siteFrameData } from '@/server/flows/site-frame-data'

export const metadata: Metadata = { title: 'This page could not be found' }

export default async function NotFound() {
  return (
    <SiteFrame {...await siteFrameData()}>
      <EmptyState
        icon="search-01"
        headingAs="h1"
        title="Bugger, there's nothing here."
        description="We're sorry, it looks like the page you're looking for isn't in our system. Head back home!"
        action={<ButtonLink href={routes.home}>Back to home</ButtonLink>}
        className="py-24 lg:py-40"
      />
    </SiteFrame>
  )
}
