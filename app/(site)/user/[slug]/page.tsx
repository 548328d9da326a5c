import type { Metadata } from 'next'
import { ProfileCard } from '@/components/profile/profile-card'
import { ReviewsSection } from '@/components/reviews/reviews-section'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { BRAND_NAME } from '@/lib/brand'
import { routes } from '@/lib/routes'
import { readWholeNumber, type UrlParameters } from '@/lib/search/url-parameters'
import { countOf } from '@/lib/text/count-of'
import { pageContext } from '@/server/flows/page-context'
import { findChatId } from '@/server/messaging'
import { listMemberReviews } from '@/server/reviews'
import { memberAt } from './member-at'

interface Props {
  params: Promise<{ slug: string }>
  searchParams: Promise<UrlParameters>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, slug, register_year, reviews_count } = await memberAt((await params).slug)
  return {
    title: name,
    description: `${name} joined ${BRAND_NAME} in ${register_year} and has ${countOf(reviews_count, 'review')}.`,
    alternates: { canonical: routes.user(slug) },
  }
}

export default async function UserPage({ params, searchParams }: Props) {
  const { runtime, member: viewer } = await pageContext()
  const member = await memberAt((await params).slug)
  const page = readWholeNumber((await searchParams).reviews, 1) ?? 1
  const reviews = await listMemberReviews(runtime, member, page)
  const chatId = viewer && (await findChatId(runtime.db, viewer.id, member.id))

  return (
    <Container
      size="medium"
      className="grid grid-cols-1 items-start gap-x-12 gap-y-8 py-8 lg:grid-cols-[22rem_minmax(0,1fr)] lg:py-12"
    >
      <div className="space-y-4">
        <ProfileCard member={member} isFictional={runtime.config.isDemo} chatId={chatId} />
        <ButtonLink href={routes.userListings(member.slug)} variant="secondary" icon="camera-01" fullWidth>
          See listings
        </ButtonLink>
      </div>
      <ReviewsSection of={member} reviews={reviews} path={routes.user(member.slug)} />
    </Container>
  )
}
