import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { routes } from '@/lib/routes/routes'

export const NOT_FOUND_TITLE = 'This page could not be found'

export function NotFoundMessage() {
  return (
    <EmptyState
      icon="search-01"
      headingAs="h1"
      title="Bugger, there's nothing here."
      description="We're sorry, it looks like the page you're looking for isn't in our system. Head back home!"
      action={<ButtonLink href={routes.home}>Back to home</ButtonLink>}
      className="py-24 lg:py-40"
    />
  )
}
