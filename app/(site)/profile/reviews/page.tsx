import type { Metadata } from 'next'
import { ReviewsSection } from '@/components/reviews/reviews-section'
import { OwnProfileFrame } from '@/components/shell/profile/own-profile-frame'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { presentScore } from '@/lib/reviews/reviews'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readPage } from '@/lib/search/url-parameters'
import { memberPageContext } from '@/server/flows/page-context'
import { listMemberReviews } from '@/server/reviews'

export const metadata: Metadata = { title: 'Your reviews', robots: { index: false } }

export default async function ProfileReviewsPage({ searchParams }: RouteProps) {
  const { runtime, member } = await memberPageContext()
  const reviews = await listMemberReviews(runtime, member, readPage((await searchParams).reviews))

  return (
    <OwnProfileFrame slug={member.slug} current={routes.profileReviews}>
      {reviews.meta.total === 0 ? (
        <EmptyState
          icon="star"
          title="No reviews yet"
          description="After a completed rental, you and the other party can review each other."
          action={<ButtonLink href={routes.search}>Find gear and studios</ButtonLink>}
        />
      ) : (
        <ReviewsSection
          of={presentScore(member)}
          isFictional={runtime.config.isDemo}
          reviews={reviews}
          path={routes.profileReviews}
        />
      )}
    </OwnProfileFrame>
  )
}
