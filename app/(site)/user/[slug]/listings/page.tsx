import type { Metadata } from 'next'
import { MemberListings } from '@/components/listings/card/member-listings'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readPage } from '@/lib/search/url-parameters'
import { pageContext } from '@/server/flows/page-context'
import { listOwnerListings } from '@/server/search'
import { memberAt } from '../member-at'
import { UserLayout } from '../user-layout'

export async function generateMetadata({ params }: RouteProps<'slug'>): Promise<Metadata> {
  const { name, slug } = await memberAt((await params).slug)
  return {
    title: `Listings by ${name}`,
    description: `The gear and studios that you can rent from ${name}`,
    alternates: { canonical: routes.userListings(slug) },
  }
}

export default async function UserListingsPage({ params, searchParams }: RouteProps<'slug'>) {
  const { runtime } = await pageContext()
  const member = await memberAt((await params).slug)
  const { id, name, slug } = member
  const listings = await listOwnerListings(runtime, id, readPage((await searchParams).page))

  return (
    <UserLayout member={member} section="listings">
      <div>
        <div className="mb-2 lg:hidden">
          <Breadcrumbs items={[{ label: name, href: routes.user(slug) }, { label: 'Listings' }]} />
        </div>
        <h1 className="mb-1 text-heading">Listings by {name}</h1>
        {listings.meta.total === 0 ? (
          <EmptyState
            icon="camera-01"
            title="Nothing is listed right now"
            action={<ButtonLink href={routes.search}>Search all listings</ButtonLink>}
          />
        ) : (
          <MemberListings
            listings={listings}
            currency={runtime.config.currency}
            path={routes.userListings(slug)}
          />
        )}
      </div>
    </UserLayout>
  )
}
