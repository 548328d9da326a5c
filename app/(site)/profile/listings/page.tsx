import type { Metadata } from 'next'
import { MemberListings } from '@/components/listings/card/member-listings'
import { OwnProfileFrame } from '@/components/shell/profile/own-profile-frame'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readPage } from '@/lib/search/url-parameters'
import { memberPageContext } from '@/server/flows/page-context'
import { listOwnerListings } from '@/server/search'

export const metadata: Metadata = { title: 'Your public listings', robots: { index: false } }

export default async function ProfileListingsPage({ searchParams }: RouteProps) {
  const { runtime, member } = await memberPageContext()
  const listings = await listOwnerListings(runtime, member.id, readPage((await searchParams).page))

  return (
    <OwnProfileFrame slug={member.slug} current={routes.profileListings}>
      {listings.meta.total === 0 ? (
        <EmptyState
          icon="camera-01"
          title="Nothing is listed right now"
          description="Listings show on your profile once you publish them."
          action={<ButtonLink href={routes.addNew}>List your gear</ButtonLink>}
        />
      ) : (
        <MemberListings
          listings={listings}
          currency={runtime.config.currency}
          path={routes.profileListings}
        />
      )}
    </OwnProfileFrame>
  )
}
