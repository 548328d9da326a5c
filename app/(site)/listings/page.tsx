import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { OwnListings } from '@/components/own-listings/own-listings'
import { Container } from '@/components/ui/container'
import { countInQuery } from '@/lib/api/fields'
import { routes } from '@/lib/routes'
import { memberPageContext } from '@/server/flows/page-context'
import { listOwnListings } from '@/server/listings'

export const metadata: Metadata = { title: 'Listings', robots: { index: false } }

interface Props {
  searchParams: Promise<{ page?: string | string[] }>
}

export default async function ListingsPage({ searchParams }: Props) {
  const { runtime, member } = await memberPageContext()
  const page = countInQuery.catch(1).parse((await searchParams).page)
  const listings = await listOwnListings(runtime, member, { page })
  if (page > listings.meta.last_page) redirect(routes.listings)

  return (
    <Container className="max-w-4xl py-8 lg:py-12">
      <OwnListings {...listings} currency={runtime.config.currency} />
    </Container>
  )
}
