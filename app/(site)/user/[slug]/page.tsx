import type { Metadata } from 'next'
import { ReviewsSection } from '@/components/reviews/reviews-section'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readPage } from '@/lib/search/url-parameters'
import { BRAND_NAME } from '@/lib/site/brand'
import { countOf } from '@/lib/text/count-of'
import { pageContext } from '@/server/flows/page-context'
import { listMemberReviews } from '@/server/reviews'
import { memberAt } from './member-at'
import { UserLayout } from './user-layout'

export async function generateMetadata({ params }: RouteProps<'slug'>): Promise<Metadata> {
  const { name, slug, register_year, reviews_count } = await memberAt((await params).slug)
  return {
    title: name,
    description: `${name} joined ${BRAND_NAME} in ${register_year} and has ${countOf(reviews_count, 'review')}.`,
    alternates: { canonical: routes.user(slug) },
  }
}

export default async function UserPage({ params, searchParams }: RouteProps<'slug'>) {
  const { runtime } = await pageContext()
  const member = await memberAt((await params).slug)
  const page = readPage((await searchParams).reviews)
  const reviews = await listMemberReviews(runtime, member, page)

  return (
    <UserLayout member={member} section="reviews">
      <ReviewsSection
        of={member}
        isFictional={runtime.config.isDemo}
        reviews={reviews}
        path={routes.user(member.slug)}
      />
    </UserLayout>
  )
}
