import type { Metadata } from 'next'
import { ListingGrid } from '@/components/listings/card/listing-grid'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { listFavourites } from '@/server/favourites'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Favourites', robots: { index: false } }

export default async function FavouritesPage() {
  const { runtime, member } = await memberPageContext()
  const listings = await listFavourites(runtime, member)

  return (
    <Container className="space-y-8 py-8 lg:py-12">
      <PageHeading title="Favourites" description="The gear and studios that you have saved." />
      {listings.length > 0 ? (
        <section>
          <h2 className="sr-only">Saved listings</h2>
          <ListingGrid listings={listings} currency={runtime.config.currency} />
        </section>
      ) : (
        <EmptyState
          icon="favourite"
          title="Nothing saved yet"
          description="Press the heart on any listing to keep it here for your next shoot."
          action={<ButtonLink href={routes.search}>Find gear and studios</ButtonLink>}
        />
      )}
    </Container>
  )
}
