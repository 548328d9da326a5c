import { Avatar } from '@/components/ui/avatar'
import { Badge } from '@/components/ui/badge'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { CountBadge } from '@/components/ui/count-badge'
import { EmptyState } from '@/components/ui/empty-state'
import { Notice } from '@/components/ui/notice'
import { ProgressBar } from '@/components/ui/progress-bar'
import { Skeleton } from '@/components/ui/skeleton'
import { Spinner } from '@/components/ui/spinner'
import { routes } from '@/lib/routes/routes'
import { ShowcaseSection } from './showcase-section'

export function Feedback() {
  return (
    <>
      <ShowcaseSection
        title="Badges and avatars"
        description="Colour supports the words and never replaces them."
        className="flex flex-wrap content-start items-center gap-3"
      >
        <Avatar name="Mia Nguyễn" size="lg" />
        <Avatar name="Tom R." />
        <Badge>Draft</Badge>
        <Badge tone="accent" icon="checkmark-badge-01">
          Verified
        </Badge>
        <Badge tone="info" icon="mortarboard-01">
          Student
        </Badge>
        <Badge tone="warning">Pending</Badge>
        <Badge tone="success">Accepted</Badge>
        <Badge tone="danger">Declined</Badge>
        <CountBadge count={3} label="unread" />
      </ShowcaseSection>

      <ShowcaseSection
        title="Notices"
        description="What happened, and what to do next."
        className="grid gap-3 md:grid-cols-2"
      >
        <Notice title="Information">Something worth knowing before going on.</Notice>
        <Notice tone="success" title="Success">
          The work is done.
        </Notice>
        <Notice tone="warning" title="Warning">
          Something needs attention soon.
        </Notice>
        <Notice tone="error" title="Error">
          What went wrong, and how to put it right.
        </Notice>
      </ShowcaseSection>

      <ShowcaseSection
        title="Loading and empty"
        description="Every screen designs both."
        className="grid gap-6 md:grid-cols-2"
      >
        <Card className="space-y-3">
          <Skeleton className="h-40 rounded-control" />
          <Skeleton className="h-4 w-3/4" />
          <Skeleton className="h-4 w-1/3" />
          <div className="flex items-center gap-4 pt-3">
            <Spinner className="text-accent" />
            <ProgressBar label="Example progress" value={3} max={7} className="flex-1" />
          </div>
        </Card>
        <Card>
          <EmptyState
            icon="shopping-cart-01"
            headingAs="h3"
            title="Your cart is empty"
            description="Find gear near you and pick your dates."
            action={<ButtonLink href={routes.search}>Browse gear</ButtonLink>}
            className="py-4"
          />
        </Card>
      </ShowcaseSection>
    </>
  )
}
